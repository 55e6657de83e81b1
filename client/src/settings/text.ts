import { counted } from "../i18n/format.ts";
import { translations } from "../i18n/language.ts";

export const text = translations({
  en: {
    title: "Settings",
    language: "Language",
    sound: "Sounds",
    motion: "Animation",
    stillDevice: "Your device is set to reduce motion. Change that in its settings.",
    player: "Player",
    site: "Site on the map",
    deposits: "Deposits",
    speed: "Speed of the realm",
    realTime: "Times and rates are shown by the real clock.",
    restart: "Start over",
    restartTitle: "Start over?",
    restartWarning:
      "Your buildings, stores, people and troops will be gone for good. You keep your name and site.",
    restartLimit: (days: number) => `You can do this once in ${counted(days, "day", "days")}.`,
    keep: "Keep my town",
    restarted: "A new town is founded.",
    account: "Account",
    moderation: "Moderation",
    signOut: "Sign out",
  },
  ru: {
    title: "Настройки",
    language: "Язык",
    sound: "Звуки",
    motion: "Анимация",
    stillDevice: "На устройстве включено уменьшение движения. Это меняется в его настройках.",
    player: "Игрок",
    site: "Место на карте",
    deposits: "Залежи",
    speed: "Скорость мира",
    realTime: "Сроки и прирост показаны по настоящим часам.",
    restart: "Начать заново",
    restartTitle: "Начать заново?",
    restartWarning:
      "Здания, запасы, люди и войска исчезнут навсегда. Имя и место на карте останутся за вами.",
    restartLimit: (days) => `Это можно делать раз в ${counted(days, "день", "дня", "дней")}.`,
    keep: "Оставить город",
    restarted: "Новый город основан.",
    account: "Учётная запись",
    moderation: "Модерация",
    signOut: "Выйти из игры",
  },
});
