import { useState } from "preact/hooks";
import { buildingPicture } from "../../base/art/buildings/index.ts";
import { act } from "../../base/commands/act.ts";
import { number, realHours } from "../../base/i18n/format.ts";
import { hoursInWords, timeUntil } from "../../base/i18n/real-time.ts";
import { objectionTo } from "../../base/shortcuts/remedies.ts";
import { notify } from "../../base/state/notices.ts";
import { wayBack } from "../../base/state/panel.ts";
import { city, rules } from "../../base/state/realm.ts";
import { useView } from "../../base/state/request.ts";
import { Action } from "../../base/ui/button.tsx";
import { Confirm } from "../../base/ui/confirm.tsx";
import { Fact, Facts } from "../../base/ui/figures.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Slider } from "../../base/ui/slider.tsx";
import { Vista } from "../../base/ui/vista.tsx";
import { headline } from "./banner.tsx";
import { text } from "./text.ts";

function notice(): string {
  const { vacation_notice_hours, grudge_hours } = rules().constants;
  return text().notice(realHours(vacation_notice_hours), hoursInWords(grudge_hours));
}

function Terms() {
  const { vacation_min_days } = rules().constants;
  const terms = [
    ["shield", text().safe],
    ["town", text().asleep],
    ["hourglass", notice()],
    ["key", text().early(vacation_min_days)],
  ] as const;
  return (
    <ul class="vacation-terms evident">
      {terms.map(([icon, words]) => (
        <li key={icon}>
          <Icon name={icon} />
          <p>{words}</p>
        </li>
      ))}
    </ul>
  );
}

async function end(told: string): Promise<void> {
  if (await act("vacation_end", {})) notify(told);
}

function ComeBack() {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Action tone="go" onPress={() => setAsking(true)}>
        {text().comeBack}
      </Action>
      {asking && (
        <Confirm
          title={text().comeBackTitle}
          yes={text().comeBack}
          no={text().stay}
          onConfirm={() => end(text().back)}
          onClose={() => setAsking(false)}
        >
          <p>{text().comeBackWarning}</p>
        </Confirm>
      )}
    </>
  );
}

export function VacationPanel() {
  const { vacation, town_hall_level } = city();
  const { vacation_min_days: least, vacation_max_days: most, vacation_days: allowed } = rules().constants;
  const { reply: terms } = useView("vacation");
  const [chosen, choose] = useState(least);
  const limit = Math.max(least, Math.min(most, terms?.days_left ?? most));
  const days = Math.min(chosen, limit);

  async function start() {
    if (await act("vacation_start", { days })) notify(text().started);
  }

  const footer = !vacation ? (
    <Action tone="go" {...objectionTo(terms?.refusal)} waiting={!terms} onPress={start}>
      {text().start}
    </Action>
  ) : vacation.begun ? (
    <ComeBack />
  ) : (
    <Action onPress={() => end(text().withdrawn)}>{text().withdraw}</Action>
  );
  const beginsAt = vacation ? vacation.from : terms?.would_begin_at;
  return (
    <Sheet
      title={headline().title}
      icon="hourglass"
      picture={
        <Vista
          centre={buildingPicture("town_hall", town_hall_level)}
          left={buildingPicture("house", 3)}
          right={buildingPicture("granary", 3)}
          hour="dusk"
        />
      }
      footer={footer}
      onBack={wayBack()}
    >
      {!vacation && (
        <div>
          <h3>{text().length(days)}</h3>
          <Slider
            label={text().days}
            value={days}
            max={most}
            limit={limit}
            onInput={(value) => choose(Math.max(value, least))}
          />
        </div>
      )}
      <Facts>
        {!vacation?.begun && (
          <Fact name={text().beginsIn} why={() => ({ text: notice() })}>
            {beginsAt === undefined ? "—" : timeUntil(beginsAt)}
          </Fact>
        )}
        {vacation && (
          <Fact name={text().endsIn} why={() => ({ text: text().early(least) })}>
            {timeUntil(vacation.until)}
          </Fact>
        )}
        <Fact name={text().daysLeft} why={() => ({ text: text().allowance(allowed) })}>
          {terms ? number(terms.days_left) : "—"}
        </Fact>
      </Facts>
      <Terms />
    </Sheet>
  );
}
