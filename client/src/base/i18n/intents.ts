/** What a command is called while the player waits for it, and how its end is told. */
import type { CommandName } from "../api/types.ts";
import { type Language, language, translations } from "./language.ts";

/** The page sends these by itself, so the player is not waiting for them. */
const BOOKMARKS = { chat_read: null, read_letters: null, read_absence: null, note_leaving: null };

const english = {
  ...BOOKMARKS,
  build: "New building",
  upgrade: "Upgrade",
  move: "Moving a building",
  demolish: "Demolition",
  cancel: "Stopping an order",
  hurry: "Hurrying an order",
  set_workers: "Assigning workers",
  fill_jobs: "Filling the jobs",
  restart: "Starting over",
  train: "Training",
  dismiss: "Dismissing soldiers",
  set_garrison: "Setting the garrison",
  march: "Sending an army",
  recall: "Recalling an army",
  read_reports: "Marking reports as read",
  circle_found: "Founding a Circle",
  circle_join: "Joining a Circle",
  circle_leave: "Leaving a Circle",
  circle_admit: "Admitting an applicant",
  circle_decline: "Declining an applicant",
  circle_expel: "Expelling a member",
  circle_set_role: "Changing a role",
  circle_set_open: "Changing admission",
  chat_send: "Chat message",
  letter_send: "Letter",
  block: "Blocking a player",
  unblock: "Unblocking a player",
  quest_claim: "Claiming a reward",
  dev_advance: "Moving the clock",
  dev_set_resources: "Setting the stocks",
  dev_set_level: "Setting a level",
  dev_add_troops: "Adding soldiers",
} satisfies Partial<Record<CommandName, string | null>>;

/** The commands that need no title from a feature. */
export type BasicCommand = keyof typeof english;

const russian: Record<BasicCommand, string | null> = {
  ...BOOKMARKS,
  build: "Новое здание",
  upgrade: "Улучшение",
  move: "Перенос здания",
  demolish: "Снос",
  cancel: "Отмена заказа",
  hurry: "Ускорение заказа",
  set_workers: "Назначение работников",
  fill_jobs: "Расстановка работников",
  restart: "Начало заново",
  train: "Обучение воинов",
  dismiss: "Роспуск воинов",
  set_garrison: "Смена гарнизона",
  march: "Отправка войска",
  recall: "Отзыв войска",
  read_reports: "Отметка о прочтении",
  circle_found: "Основание Круга",
  circle_join: "Вступление в Круг",
  circle_leave: "Выход из Круга",
  circle_admit: "Приём в Круг",
  circle_decline: "Отказ в приёме",
  circle_expel: "Изгнание из Круга",
  circle_set_role: "Смена роли",
  circle_set_open: "Смена правил приёма",
  chat_send: "Сообщение в чат",
  letter_send: "Письмо",
  block: "Блокировка игрока",
  unblock: "Снятие блокировки",
  quest_claim: "Получение награды",
  dev_advance: "Перевод часов",
  dev_set_resources: "Смена запасов",
  dev_set_level: "Смена уровня",
  dev_add_troops: "Добавление воинов",
};

export const intentText = translations({
  en: {
    done: (title: string) => `Done: ${title}.`,
    cancelled: (title: string) => `Cancelled: ${title}.`,
    tooLate: (title: string) => `Already done, too late to cancel: ${title}.`,
  },
  ru: {
    done: (title) => `Выполнено: ${title}.`,
    cancelled: (title) => `Отменено: ${title}.`,
    tooLate: (title) => `Уже выполнено, отменить не удалось: ${title}.`,
  },
});

const basic = translations<Partial<Record<CommandName, string | null>>>({ en: english, ru: russian });
const added: Partial<Record<CommandName, Record<Language, string> | null>> = {};

export function addTitles(more: typeof added): void {
  Object.assign(added, more);
}

export const commandTitle = (name: CommandName): string | null =>
  added[name]?.[language.value] ?? basic()[name] ?? null;
