import { translations } from "../i18n/language.ts";

export const text = translations({
  en: {
    motto: "Feed your people, raise your town",
    way: "New or returning",
    ways: { register: "New town", login: "Sign in" },
    submit: { register: "Found the town", login: "Enter the town" },
    name: "Name",
    nameHint: "3 to 24 characters",
    password: "Password",
    passwordHint: "8 or more characters",
    noName: "Type a name.",
    noPassword: "Type a password.",
    noCookie: "Your account is ready, but this browser blocks cookies. Allow them and sign in.",
  },
  ru: {
    motto: "Накормите народ, возведите город",
    way: "Впервые или снова",
    ways: { register: "Новый город", login: "Вход" },
    submit: { register: "Основать город", login: "Войти в город" },
    name: "Имя",
    nameHint: "От 3 до 24 знаков",
    password: "Пароль",
    passwordHint: "Не короче 8 знаков",
    noName: "Введите имя.",
    noPassword: "Введите пароль.",
    noCookie: "Учётная запись готова, но браузер запрещает cookie. Разрешите их и войдите.",
  },
});
