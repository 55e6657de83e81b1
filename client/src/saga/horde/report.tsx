import type { Report } from "../../base/api/types.ts";
import type { ReportLook } from "../../base/features/feature.ts";
import { number } from "../../base/i18n/format.ts";
import { rulerName } from "../../base/i18n/names.ts";
import { timeUntil } from "../../base/i18n/real-time.ts";
import { now } from "../../base/state/realm.ts";
import { Button } from "../../base/ui/button.tsx";
import { Fact, Facts } from "../../base/ui/figures.tsx";
import { folkPicture } from "../../base/ui/pictures.ts";
import { Vista } from "../../base/ui/vista.tsx";
import { Haul } from "../../war/mail/haul.tsx";
import { warText } from "../../war/words/war.ts";
import { campPicture, raidersPicture } from "../season/pictures.ts";
import { goRescue } from "./camp.tsx";
import { whyCaptives, whyReward, whyWon } from "./explain.ts";
import { text } from "./text.ts";

const isLoss = ({ raid }: Report): boolean =>
  raid?.outcome === "captives_taken" || raid?.outcome === "captives_lost";

function Story({ report: { raid, name, bot } }: { report: Report }) {
  if (!raid) return null;
  const { outcome, goods, lost, glory, captives, until = 0 } = raid;
  const paid = outcome === "tribute_paid";
  return (
    <>
      <p>{text().story[outcome]}</p>
      <Haul name={paid ? text().tribute : text().spoils} goods={goods} bad={paid} />
      <Haul name={text().noRoom} goods={lost} bad />
      <Facts>
        {captives && (
          <Fact name={text().captives} why={whyCaptives}>
            {text().people(captives)}
          </Fact>
        )}
        {outcome === "captives_home" && name && (
          <Fact name={text().freedBy}>
            <bdi>{rulerName(name, bot)}</bdi>
          </Fact>
        )}
        {glory && (
          <Fact name={text().gloryName} why={outcome === "repelled" ? whyWon : whyReward}>
            {number(glory)}
          </Fact>
        )}
        {until > now() && (
          <Fact name={text().leaves} why={whyCaptives}>
            {timeUntil(until)}
          </Fact>
        )}
      </Facts>
      {until > now() && <Button onPress={() => goRescue(raid)}>{text().show}</Button>}
    </>
  );
}

function Picture({ report }: { report: Report }) {
  if (isLoss(report)) return <Vista centre={campPicture()} hour="dusk" />;
  return <Vista centre={report.raid?.captives ? folkPicture(5) : raidersPicture()} />;
}

export const reportLook: ReportLook = {
  summary: (report) => ({
    title: text().outcome[report.raid?.outcome ?? "repelled"],
    subject: warText().horde,
    icon: report.raid?.captives ? "people" : "cargo",
    isLoss: isLoss(report),
  }),
  Story,
  Picture,
};
