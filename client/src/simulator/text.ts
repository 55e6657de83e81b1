import { translations } from "../i18n/language.ts";

export const text = translations({
  en: {
    title: "Battle simulator",
    sides: "Who fights",
    chance: "Attacker's chance",
    losses: { attacker: "Attack losses", defender: "Defence losses" },
    bonus: "Bonus, %",
    wall: "Wall level",
    swap: "Swap sides",
    oneBattle: "One battle",
    winner: { attacker: "The attack wins", defender: "The defence wins" },
    luck: (share: string) => `Attacker's luck ${share}`,
    roll: "Roll again",
    harmless: "These are the rules of a real battle, but nobody marches and nobody falls.",
  },
  ru: {
    title: "Учебный бой",
    sides: "Кто бьётся",
    chance: "Шансы атаки",
    losses: { attacker: "Потери атаки", defender: "Потери обороны" },
    bonus: "Бонус, %",
    wall: "Уровень стены",
    swap: "Поменять местами",
    oneBattle: "Один бой",
    winner: { attacker: "Победа атаки", defender: "Победа обороны" },
    luck: (share) => `Удача атаки ${share}`,
    roll: "Ещё раз",
    harmless: "Правила те же, что в настоящем бою, но никто не идёт в поход и не гибнет.",
  },
});
