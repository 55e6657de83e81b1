/** The panels' icons, each drawn on a square of 32 units. */

import { FELLOWSHIP } from "./icons/fellowship.ts";
import { FOLK } from "./icons/folk.ts";
import { GOODS } from "./icons/goods.ts";
import { HEROES } from "./icons/heroes.ts";
import { svgUrl } from "./icons/ink.ts";
import { THINGS } from "./icons/things.ts";
import { WAR } from "./icons/war.ts";

const ICONS = { ...GOODS, ...HEROES, ...FOLK, ...FELLOWSHIP, ...THINGS, ...WAR };

export type IconName = keyof typeof ICONS;

const urls = new Map<IconName, string>();

export function iconUrl(name: IconName): string {
  const url = urls.get(name) ?? svgUrl(32, 32, ICONS[name]);
  urls.set(name, url);
  return url;
}
