import { counted } from "../../base/i18n/format.ts";
import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    bar: "Build mode",
    buildings: "Buildings",
    exit: "Exit",
    choose: "Choose",
    place: "Place",
    another: "Another",
    cancel: "Cancel",
    hintChoose: "Choose a building, then a place for it.",
    hintDrag: "Drag it, or tap the ground.",
    cell: (x: number, y: number) => `Cell ${x}, ${y}. Arrow keys move it.`,
    size: (width: number, height: number) => `${width}×${height} cells`,
    built: (count: number, limit: number) => `built ${count} of ${limit}`,
    placed: (building: string) => `Built: ${building}.`,
    noRoom: "The town has no free place of that size. Move or demolish something.",
  },
  ru: {
    bar: "Режим стройки",
    buildings: "Здания",
    exit: "Выйти",
    choose: "Выбрать",
    place: "Поставить",
    another: "Другое",
    cancel: "Отмена",
    hintChoose: "Выберите здание, а затем место для него.",
    hintDrag: "Тяните здание или коснитесь земли.",
    cell: (x, y) => `Клетка ${x}, ${y}. Двигайте стрелками.`,
    size: (width, height) => `${width}×${counted(height, "клетка", "клетки", "клеток")}`,
    built: (count, limit) => `есть ${count} из ${limit}`,
    placed: (building) => `Построено: ${building}.`,
    noRoom: "В городе не хватает свободного места. Передвиньте или снесите что-нибудь.",
  },
});
