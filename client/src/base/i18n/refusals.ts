/** The server's refusals, in the player's words. */

import { InDoubt, NoAnswer, Refused } from "../api/http.ts";
import type { Code, Refusal } from "../api/types.ts";
import { counted, number } from "./format.ts";
import { type Language, language, translations } from "./language.ts";
import { timeUntil } from "./real-time.ts";
import { goodsInWords } from "./words.ts";

type Cause = Omit<Refusal, "detail">;
export type Phrase = string | ((cause: Cause) => string);

/** Codes that only a fault in this client, or a page older than its server, can bring about. */
type Misunderstanding =
  | "malformed"
  | "unknown_field"
  | "missing_field"
  | "duplicate_field"
  | "wrong_type"
  | "unknown_route"
  | "unknown_command"
  | "unknown_view"
  | "wrong_method"
  | "key_reused";

const english = {
  no_answer: "The server does not answer. Check the connection.",
  in_doubt: "The server did not confirm it, so it may or may not have been done. Check before you repeat it.",
  other: ({ code }) => `The server refused (${code}). Try reloading the page.`,
  out_of_range: "That value is out of range.",
  too_large: "That is too long.",
  too_often: ({ available_at: at }) =>
    at ? `Too often. Try again in ${timeUntil(at)}.` : "Too many requests. Wait a little.",
  wrong_origin: "The server does not take orders from this address.",
  not_signed_in: "Sign in again.",
  wrong_credentials: "Wrong name or password.",
  bad_device_code: "This code is wrong, used or too old. Ask for a new one.",
  bad_name: "A name takes 3 to 24 characters, none of them invisible.",
  bad_password: "A password takes 8 to 200 characters.",
  name_taken: "That name, or one that looks like it, is taken.",
  map_full: "The map has no room for another town.",
  not_enough: ({ missing }) => (missing ? `Short of ${goodsInWords(missing)}.` : "Not enough in store."),
  off_grid: "That is outside the town.",
  cells_taken: "That place is taken.",
  town_hall_too_low: ({ town_hall_level: level }) =>
    level ? `Needs Town Hall level ${level}.` : "Upgrade the Town Hall first.",
  too_many: ({ town_hall_level: level, limit }) =>
    level
      ? `One more needs Town Hall level ${level}.`
      : limit
        ? `There can be no more than ${number(limit)}.`
        : "There can be no more of these.",
  no_deposit: ({ deposit }) => `There is no ${deposit ?? "such"} deposit under this town.`,
  max_level: "This is the highest level.",
  has_order: "It is already in the queue.",
  queue_full: ({ limit }) =>
    limit ? `The queue is full: it holds ${counted(limit, "order", "orders")}.` : "The queue is full.",
  last_building: "The last of its kind cannot be demolished.",
  order_not_running: "Only work under way can be hurried.",
  not_enough_people: ({ limit }) =>
    limit ? `Not enough idle people: ${number(limit)} can be recruited.` : "Not enough idle people.",
  too_many_soldiers: ({ limit }) =>
    limit ? `An army is at most ${number(limit)} strong.` : "Too many soldiers.",
  restart_too_soon: ({ available_at: at }) =>
    at ? `You can start over again in ${timeUntil(at)}.` : "It is too soon to start over again.",
  unknown_player: "There is no such player.",
  unknown_building: "That building is gone.",
  unknown_order: "That order has already ended.",
  dev_only: "This server has no DEV commands.",
  barracks_too_low: ({ barracks_level: level = 1 }) =>
    level > 1 ? `Needs Barracks level ${level}.` : "Build the Barracks first.",
  not_enough_troops: ({ limit }) =>
    limit ? `Not enough free soldiers: there are ${number(limit)}.` : "Not enough free soldiers.",
  no_troops: "Choose at least one soldier.",
  no_slot: ({ limit }) =>
    `${limit ? `Only ${counted(limit, "army", "armies")}` : "No more armies"} can be out at once. Wait for one to come home.`,
  off_map: "That is beyond the edge of the map.",
  no_target: ({ available_at: at }) =>
    at ? `There is nothing there for ${timeUntil(at)} more.` : "There is nothing there to march on.",
  wrong_mission: "An army cannot do that there.",
  protected: ({ available_at: at }) =>
    at ? `That place is under protection for ${timeUntil(at)} more.` : "That place is under protection.",
  not_scouted: "Nothing is known of its troops. Scout it first.",
  unknown_march: "That army is already home.",
  march_reused: "That army has already left.",
  already_returning: "That army is already on its way home.",
  marches_out: "Wait until no army is on the road.",
  under_attack: ({ available_at: at }) =>
    `Training cannot be hurried while an attack is on the road to you.${at ? ` It arrives in ${timeUntil(at)}.` : ""}`,
  gone: "One who is banned or long away cannot lead a Circle until they are back.",
  unknown_report: "That report is gone.",
  wrong_password: "That is not your password.",
  unknown_token: "That device is already signed out.",
  banned: "A moderator has banned this account.",
  sign_up_closed: "This realm takes no new players.",
  invitation_needed: "To join, you need an invitation link.",
  bad_invitation: "This invitation is no longer valid.",
  not_moderator: "Only a moderator can do that.",
  unknown_invitation: "That invitation is gone.",
  paused: "The game is paused.",
  not_mates: "Only Circle-mates can help each other.",
  wrong_cargo: "Choose what to send. Crystals cannot be sent.",
  too_heavy: ({ limit }) =>
    limit ? `These soldiers carry at most ${number(limit)}.` : "These soldiers cannot carry that much.",
  truce: ({ available_at: at }) =>
    at
      ? `That town has just been beaten. Its truce ends in ${timeUntil(at)}.`
      : "That town is under a truce.",
  too_small: ({ limit }) =>
    limit
      ? `That town is too small to attack: its Town Hall is ${counted(limit, "level", "levels")} or more below yours.`
      : "That town is too small for you to attack.",
  circle_mate: "You cannot attack or scout a Circle-mate.",
  unknown_circle: "That Circle is gone.",
  unknown_member: "That player is no longer in the Circle, nor asking to join.",
  not_in_circle: "You are in no Circle.",
  in_circle: "Leave your own Circle first.",
  circle_full: ({ limit }) =>
    limit ? `That Circle has no room: the limit is ${number(limit)}.` : "That Circle has no room.",
  at_war: "A player cannot join while an attack between them and a member is on the road.",
  not_allowed: "You have no right to do that in this Circle.",
  empty_message: "Write something first.",
  too_long: ({ limit }) =>
    limit ? `That is too long: at most ${number(limit)} characters fit.` : "That is too long.",
  muted: ({ available_at: at }) =>
    at ? `A moderator has muted you. You can write again in ${timeUntil(at)}.` : "A moderator has muted you.",
  mute_stands: ({ available_at: at }) =>
    `An account cannot be deleted while it is muted.${at ? ` The mute ends in ${timeUntil(at)}.` : ""}`,
  blocked: "That player takes no letters from you.",
  unknown_message: "That message is gone.",
  unknown_letter: "That letter is gone.",
  unknown_quest: "There is no such quest.",
  quest_not_done: "That quest is not done yet.",
  quest_claimed: "You already have that reward.",
  busy: "The server is busy. Try again in a moment.",
  cannot_store: "The server cannot save just now. Try again later.",
  internal: "Something broke in the server. Nothing was changed.",
} satisfies Partial<Record<Code | "no_answer" | "in_doubt" | "other", Phrase>>;

const russian: Record<keyof typeof english, Phrase> = {
  no_answer: "Сервер не отвечает. Проверьте связь.",
  in_doubt: "Сервер не подтвердил действие: оно могло и выполниться. Проверьте, прежде чем повторять.",
  other: ({ code }) => `Сервер отказал (${code}). Попробуйте обновить страницу.`,
  out_of_range: "Недопустимое значение.",
  too_large: "Слишком длинно.",
  too_often: ({ available_at: at }) =>
    at ? `Слишком часто. Повторите через ${timeUntil(at)}.` : "Слишком много запросов. Подождите немного.",
  wrong_origin: "Сервер не принимает приказы с этого адреса.",
  not_signed_in: "Войдите снова.",
  wrong_credentials: "Неверное имя или пароль.",
  bad_device_code: "Код неверен, уже использован или устарел. Получите новый.",
  bad_name: "В имени должно быть от 3 до 24 знаков; невидимые знаки не годятся.",
  bad_password: "В пароле должно быть от 8 до 200 знаков.",
  name_taken: "Это имя или похожее на него уже занято.",
  map_full: "На карте нет места для нового города.",
  not_enough: ({ missing }) => (missing ? `Нужно ещё ${goodsInWords(missing)}.` : "Не хватает запасов."),
  off_grid: "Это место за чертой города.",
  cells_taken: "Это место занято.",
  town_hall_too_low: ({ town_hall_level: level }) =>
    level ? `Нужна Ратуша ${level}\u2011го уровня.` : "Сначала улучшите Ратушу.",
  too_many: ({ town_hall_level: level, limit }) =>
    level
      ? `Чтобы построить ещё, нужна Ратуша ${level}\u2011го уровня.`
      : limit
        ? `Больше нельзя: предел — ${number(limit)}.`
        : "Больше нельзя.",
  no_deposit: ({ deposit }) =>
    `Под городом нет ${deposit === "gold" ? "золотой жилы" : deposit === "metal" ? "руды" : "таких залежей"}.`,
  max_level: "Это высший уровень.",
  has_order: "Здание уже в очереди.",
  queue_full: ({ limit }) =>
    limit ? `Очередь заполнена: в ней ${counted(limit, "место", "места", "мест")}.` : "Очередь заполнена.",
  last_building: "Единственное такое здание снести нельзя.",
  order_not_running: "Ускорить можно только начатую работу.",
  not_enough_people: ({ limit }) =>
    limit ? `Не хватает свободных жителей: нанять можно ${number(limit)}.` : "Не хватает свободных жителей.",
  too_many_soldiers: ({ limit }) =>
    limit ? `Воинов не может быть больше ${number(limit)}.` : "Слишком много воинов.",
  restart_too_soon: ({ available_at: at }) =>
    at ? `Начать заново можно будет через ${timeUntil(at)}.` : "Начинать заново пока рано.",
  unknown_player: "Такого игрока нет.",
  unknown_building: "Этого здания уже нет.",
  unknown_order: "Эта работа уже завершена.",
  dev_only: "На этом сервере нет команд DEV.",
  barracks_too_low: ({ barracks_level: level = 1 }) =>
    level > 1 ? `Нужны Казармы ${level}\u2011го уровня.` : "Сначала постройте Казармы.",
  not_enough_troops: ({ limit }) =>
    limit ? `Не хватает свободных воинов: есть только ${number(limit)}.` : "Не хватает свободных воинов.",
  no_troops: "Выберите хотя бы одного воина.",
  no_slot: ({ limit }) =>
    `${limit ? `Одновременно можно вести только ${counted(limit, "поход", "похода", "походов")}` : "Ещё один поход начать нельзя"}. Дождитесь возвращения войска.`,
  off_map: "Это место за краем карты.",
  no_target: ({ available_at: at }) =>
    at ? `Там будет пусто ещё ${timeUntil(at)}.` : "Там нет цели для похода.",
  wrong_mission: "Такой поход туда невозможен.",
  protected: ({ available_at: at }) =>
    at ? `Это место под защитой ещё ${timeUntil(at)}.` : "Это место под защитой.",
  not_scouted: "О войсках там ничего не известно. Сначала отправьте разведку.",
  unknown_march: "Это войско уже дома.",
  march_reused: "Это войско уже выступило.",
  already_returning: "Это войско уже идёт домой.",
  marches_out: "Дождитесь, пока закончатся все походы.",
  under_attack: ({ available_at: at }) =>
    `Пока на город идёт войско, обучение ускорить нельзя.${at ? ` Оно подойдёт через ${timeUntil(at)}.` : ""}`,
  gone: "Тот, кто давно не заходил или лишён доступа, не может возглавить Круг, пока не вернётся.",
  unknown_report: "Этого донесения уже нет.",
  wrong_password: "Пароль не подходит.",
  unknown_token: "Это устройство уже отключено.",
  banned: "Модератор закрыл этому игроку доступ.",
  sign_up_closed: "Новых игроков сюда сейчас не принимают.",
  invitation_needed: "Чтобы начать игру, нужна ссылка-приглашение.",
  bad_invitation: "Это приглашение больше не действует.",
  not_moderator: "Это может сделать только модератор.",
  unknown_invitation: "Этого приглашения уже нет.",
  paused: "Игра приостановлена.",
  not_mates: "Помогать можно только соратникам по Кругу.",
  wrong_cargo: "Выберите груз. Кристаллы отправлять нельзя.",
  too_heavy: ({ limit }) =>
    limit ? `Эти воины унесут не больше ${number(limit)}.` : "Столько эти воины не унесут.",
  truce: ({ available_at: at }) =>
    at
      ? `Этот город недавно разбит. Перемирие кончится через ${timeUntil(at)}.`
      : "У этого города перемирие.",
  too_small: ({ limit }) =>
    limit
      ? `На такой маленький город нападать нельзя: его Ратуша ниже вашей на ${counted(limit, "уровень", "уровня", "уровней")} или больше.`
      : "На такой маленький город нападать нельзя.",
  circle_mate: "На соратника по Кругу нельзя ни напасть, ни послать разведку.",
  unknown_circle: "Этого Круга уже нет.",
  unknown_member: "Этого игрока уже нет ни в Круге, ни среди заявок.",
  not_in_circle: "Вы не состоите в Круге.",
  in_circle: "Сначала покиньте свой Круг.",
  circle_full: ({ limit }) =>
    limit ? `В этом Круге нет мест: предел — ${number(limit)}.` : "В этом Круге нет мест.",
  at_war: "Нельзя вступить, пока между игроком и кем-то из Круга идёт набег.",
  not_allowed: "В этом Круге у вас нет такого права.",
  empty_message: "Сначала напишите что-нибудь.",
  too_long: ({ limit }) =>
    limit ? `Слишком длинно: знаков может быть не больше ${number(limit)}.` : "Слишком длинно.",
  muted: ({ available_at: at }) =>
    at
      ? `Модератор лишил вас слова. Писать можно будет через ${timeUntil(at)}.`
      : "Модератор лишил вас слова.",
  mute_stands: ({ available_at: at }) =>
    `Пока вы лишены слова, удалить учётную запись нельзя.${at ? ` Запрет кончится через ${timeUntil(at)}.` : ""}`,
  blocked: "Этот игрок не принимает от вас писем.",
  unknown_message: "Этого сообщения уже нет.",
  unknown_letter: "Этого письма уже нет.",
  unknown_quest: "Такого задания нет.",
  quest_not_done: "Это задание ещё не выполнено.",
  quest_claimed: "Эта награда уже получена.",
  busy: "Сервер занят. Попробуйте чуть позже.",
  cannot_store: "Сервер сейчас не может сохранить игру. Попробуйте позже.",
  internal: "На сервере произошёл сбой. Ничего не изменилось.",
};

/** The codes that need no words from a feature. */
export type BasicCode = keyof typeof english | Misunderstanding;

export const phrases = translations<typeof russian>({ en: english, ru: russian });

const added: Partial<Record<string, Record<Language, Phrase>>> = {};

export function addPhrases(more: typeof added): void {
  Object.assign(added, more);
}

function say(key: string, cause: Cause): string {
  const table: Partial<Record<string, Phrase>> = phrases();
  const phrase = added[key]?.[language.value] ?? table[key] ?? phrases().other;
  return typeof phrase === "string" ? phrase : phrase(cause);
}

export function explain(cause: Cause): string {
  return say(cause.code, cause);
}

/** Words for a failed request. Anything else is a fault in the client, and is thrown on. */
export function explainError(error: unknown): string {
  if (error instanceof Refused) return explain(error.refusal);
  if (error instanceof InDoubt) return say("in_doubt", { code: "internal" });
  if (error instanceof NoAnswer) return say("no_answer", { code: "internal" });
  throw error;
}
