// Who may import whom. `npm run layers` checks it; docs/client.md explains it.
const LAYERS = ["base", "town", "war", "people", "saga", "help", "device", "shell"];

const upwards = LAYERS.slice(0, -1).map((layer, index) => ({
  name: `${layer}-imports-a-higher-layer`,
  from: { path: `^src/${layer}/` },
  to: { path: `^src/(${LAYERS.slice(index + 1).join("|")})/` },
}));

const rules = [
  ...upwards,
  {
    name: "cycle-between-folders",
    scope: "folder",
    from: { path: "^src/[^/]+/[^/]+$" },
    to: { path: "^src/[^/]+/[^/]+$", circular: true },
  },
  { name: "folder-in-no-layer", from: {}, to: { path: `^src/(?!(${LAYERS.join("|")})/)[^/]+/` } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: { includeOnly: "^src/", tsPreCompilationDeps: true },
};
