import { translations } from "../../base/i18n/language.ts";

export const text = translations({
  en: {
    attack: "You are under attack!",
    attackBy: (name: string, time: string) => `${name} is marching on your town, and arrives in ${time}.`,
    home: "Your army is home",
    homeAbout: "It is ready for new orders.",
    notifications: "Notifications",
    about:
      "For attacks and returning armies, while the game is open in a tab. A phone soon stops a hidden tab.",
    insecure: "They need HTTPS. Here the tab's title and a sound warn you instead.",
    unsupported: "This browser does not support them.",
    suspended: "An iPhone or iPad stops the game when it is out of sight, so none can come.",
    denied: "The browser blocks them. Allow them in its settings for this site.",
  },
  ru: {
    attack: "На вас идут войной!",
    attackBy: (name, time) => `${name} идёт на ваш город и будет у стен через ${time}.`,
    home: "Войско вернулось",
    homeAbout: "Оно ждёт новых приказов.",
    notifications: "Уведомления",
    about:
      "О нападении и о возвращении войска, пока игра открыта во вкладке. Телефон скоро усыпляет скрытую вкладку.",
    insecure: "Для них нужен HTTPS. Здесь вас предупредят звук и заголовок вкладки.",
    unsupported: "Этот браузер их не поддерживает.",
    suspended: "iPhone и iPad останавливают свёрнутую игру, поэтому уведомления не придут.",
    denied: "Браузер их запрещает. Разрешите их в настройках этого сайта.",
  },
});
