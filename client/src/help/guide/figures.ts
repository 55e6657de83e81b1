/** The realm's rules as the guide words them: by the real clock, and in the present language. */
import { number, percent, realHours } from "../../base/i18n/format.ts";
import { hoursInWords, span } from "../../base/i18n/real-time.ts";
import { HOUR, MINUTE } from "../../base/state/counting.ts";
import { rules, speed } from "../../base/state/realm.ts";
import { garrisonTerms } from "../../war/battle/defence-bonus.tsx";

export function figures() {
  const { constants: realm, jobs } = rules();
  const hourly = (perGameHour: number): string => number(perGameHour * speed.value);
  const [garrisonBonus, seasoning] = garrisonTerms();
  return {
    garrisonBonus,
    seasoning,
    queue: realm.upgrade_queue,
    hurryPrice: realm.hurry_crystals,
    hurrySaves: span(realm.hurry_seconds),
    yieldPerLevel: percent(realm.yield_per_level),
    sleepsAfter: realHours(realm.max_offline_hours),
    birthEvery: realm.growth_per_hour > 0 ? span(HOUR / realm.growth_per_hour) : undefined,
    housingPerLevel: realm.housing_per_house_level,
    civilianEats: hourly(realm.food_per_civilian),
    soldierEats: hourly(realm.food_per_soldier),
    farmerGrows: hourly(jobs.farmer?.yield ?? 0),
    famineOutput: percent(realm.famine_production),
    faminePower: percent(realm.famine_battle),
    peoplePerSoldier: realm.people_per_soldier,
    counterBonus: percent(realm.counter_bonus),
    wallBonus: percent(realm.wall_bonus),
    enginesPerWall: realm.siege_per_wall_level,
    tiredAfter: span(realm.tired_after_minutes * MINUTE),
    tiredPower: percent(realm.fatigue_battle),
    luck: percent(realm.luck),
    campReturns: span(realm.camp_return_minutes * MINUTE),
    gathersFor: span(realm.gather_hours * HOUR),
    protection: realm.protection_hours > 0 ? realHours(realm.protection_hours) : undefined,
    truce: realm.truce_hours > 0 ? realHours(realm.truce_hours) : undefined,
    warning: span(realm.attack_warning_minutes * MINUTE),
    plunder: percent(realm.plunder_share),
    safeShare: percent(realm.plunder_safe_share),
    wounded: percent(realm.wounded_share),
    healsIn: span(realm.wounded_hours * HOUR),
    sizeGap: realm.size_gap_levels,
    answer: hoursInWords(realm.grudge_hours),
    defeat: hoursInWords(realm.defeat_hours),
    truceAgainDays: realm.truce_again_days,
    plunderSpan: hoursInWords(realm.plunder_hours),
    plunderLimit: percent(realm.plunder_limit),
    vacationDays: realm.vacation_days,
    longestVacation: realm.vacation_max_days,
    vacationNotice: realHours(realm.vacation_notice_hours),
    goneDays: realm.gone_days,
    grudgeDays: realm.bot_grudge_days,
    circleSize: realm.circle_size,
    aidLevel: realm.aid_town_hall_level,
  };
}

export type Figures = ReturnType<typeof figures>;
