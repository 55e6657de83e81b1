import { useState } from "preact/hooks";
import { useRequest } from "../state/request.ts";
import { notify } from "../ui/notices.tsx";
import { Empty, Loading } from "../ui/states.tsx";
import { Verbatim } from "../ui/verbatim.tsx";
import { fetchList, type ListedCircle, moderate } from "./api.ts";
import { Sanction } from "./sanctions.tsx";
import { Search } from "./search.tsx";
import { text } from "./text.ts";

function Entry({ listed, reload }: { listed: ListedCircle; reload: () => Promise<void> }) {
  const { circle, name, size, leader_name } = listed;
  const [typed, setTyped] = useState("");
  const which = (
    <h3>
      <Verbatim>{name}</Verbatim>
    </h3>
  );

  async function carryOut(
    act: "rename_circle" | "dissolve_circle",
    given: { name?: string; reason?: string },
  ) {
    const done = await moderate(act, { circle, ...given });
    if (done) notify(text().acts[act]);
    await reload();
    return done;
  }

  return (
    <li class="standing plate">
      <div class="entry">
        <span class="entry-about">
          <b>
            <Verbatim>{name}</Verbatim>
          </b>
          <small>
            {text().circleOf(size)} <bdi>{leader_name}</bdi>
          </small>
        </span>
      </div>
      <div class="buttons">
        <Sanction
          name={text().rename}
          carryOut={(why) => carryOut("rename_circle", { name: typed.trim(), ...why })}
        >
          {which}
          <label class="field">
            <span>{text().newName}</span>
            <input
              value={typed}
              dir="auto"
              autocomplete="off"
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
        </Sanction>
        <Sanction name={text().dissolve} carryOut={(why) => carryOut("dissolve_circle", why)}>
          {which}
          <p>{text().dissolveHelp}</p>
        </Sanction>
      </div>
    </li>
  );
}

export function Circles() {
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const { reply, reload } = useRequest(name, () => fetchList("circles", name ? { name } : undefined));
  return (
    <>
      <Search label={text().findCircle} typed={typed} onInput={setTyped} />
      <ul class="entries">
        {reply?.circles.map((listed) => (
          <Entry key={listed.circle} listed={listed} reload={reload} />
        ))}
      </ul>
      {!reply?.circles.length && (reply ? <Empty icon="circle">{text().noCircle}</Empty> : <Loading />)}
    </>
  );
}
