import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Quest } from "../../base/api/types.ts";
import { fetchView } from "../../base/api/views.ts";
import { act, report } from "../../base/commands/act.ts";
import { whyGoods } from "../../base/explain/town.ts";
import { goodsInWords, resourcesIn } from "../../base/i18n/words.ts";
import { notify } from "../../base/state/notices.ts";
import { Confirm } from "../../base/ui/confirm.tsx";
import { Fact, Facts, Price } from "../../base/ui/figures.tsx";
import { flyToStocks } from "../../town/stocks/motion.ts";
import { markClaimed, postpone } from "./state.ts";
import { text } from "./text.ts";

async function pay({ id }: Quest): Promise<void> {
  // The list's card if it is open, which comes after the plaque.
  const from = [...document.querySelectorAll(`[data-quest="${CSS.escape(id)}"]`)]
    .at(-1)
    ?.getBoundingClientRect();
  const reply = await act("quest_claim", { quest: id });
  if (!reply) return;
  markClaimed(id);
  flyToStocks(reply.stored, from);
  const stored = goodsInWords(reply.stored);
  notify(stored ? text().received(stored) : text().claimed);
}

/** Gives a function that claims a reward, and the question that it asks first if the caps would cut it. */
export function useClaim(): [claim: (quest: Quest) => Promise<void>, question: VNode | null] {
  const [cut, setCut] = useState<Quest | null>(null);
  const busy = useRef(false);

  async function claim({ id }: Quest): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    try {
      // The stores have been filling since the list was fetched.
      const quest = (await fetchView("quests")).quests.find((each) => each.id === id);
      if (!quest || quest.claimed) markClaimed(id);
      else if (resourcesIn(quest.lost_on_claim ?? {}).length > 0) setCut(quest);
      else await pay(quest);
    } catch (error) {
      report(error);
    } finally {
      busy.current = false;
    }
  }

  const question = cut && (
    <Confirm
      title={text().noRoom}
      yes={text().claimAnyway}
      no={text().later}
      onConfirm={() => pay(cut)}
      onClose={() => {
        setCut(null);
        postpone(cut);
      }}
    >
      <Facts>
        <Fact name={text().reward} why={whyGoods(cut.reward)}>
          <Price goods={cut.reward} />
        </Fact>
        <Fact name={text().lost} why={whyGoods(cut.reward)}>
          <Price goods={cut.lost_on_claim ?? {}} missing={cut.lost_on_claim} />
        </Fact>
      </Facts>
      <p>{text().itWaits}</p>
    </Confirm>
  );
  return [claim, question];
}
