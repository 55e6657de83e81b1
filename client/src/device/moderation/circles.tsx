import { useState } from "preact/hooks";
import { notify } from "../../base/state/notices.ts";
import { useRequest } from "../../base/state/request.ts";
import { Empty, Loading } from "../../base/ui/states.tsx";
import { Verbatim } from "../../base/ui/verbatim.tsx";
import { fetchList, type ListedCircle, moderate } from "./api.ts";
import { More } from "./more.tsx";
import { Rename, Sanction } from "./sanctions.tsx";
import { Search } from "./search.tsx";
import { text } from "./text.ts";

function Entry({ listed, reload }: { listed: ListedCircle; reload: () => Promise<void> }) {
  const { circle, name, size, leader_name } = listed;
  const which = (
    <h3>
      <Verbatim>{name}</Verbatim>
    </h3>
  );

  async function carryOut(
    act: "rename_circle" | "dissolve_circle",
    given: { name?: string; reason?: string },
  ) {
    const done = await moderate(act, { circle, ...given });
    if (done) notify(text().acts[act]);
    await reload();
    return done;
  }

  return (
    <li class="standing plate">
      <div class="entry">
        <span class="entry-about">
          <b>
            <Verbatim>{name}</Verbatim>
          </b>
          <small>
            {text().circleOf(size)} <bdi>{leader_name}</bdi>
          </small>
        </span>
      </div>
      <div class="buttons">
        <Rename label={text().newName} carryOut={(given) => carryOut("rename_circle", given)}>
          {which}
        </Rename>
        <Sanction name={text().dissolve} carryOut={(why) => carryOut("dissolve_circle", why)}>
          {which}
          <p>{text().dissolveHelp}</p>
        </Sanction>
      </div>
    </li>
  );
}

function Page({ name, offset }: { name: string; offset: number }) {
  const { reply, reload } = useRequest([name, offset], () =>
    fetchList("circles", { name, offset: String(offset) }),
  );
  return (
    <>
      <ul class="entries">
        {reply?.circles.map((listed) => (
          <Entry key={listed.circle} listed={listed} reload={reload} />
        ))}
      </ul>
      {!reply && <Loading />}
      {reply?.circles.length === 0 && offset === 0 && <Empty icon="circle">{text().noCircle}</Empty>}
      {reply?.more && (
        <More label={text().more}>
          <Page name={name} offset={offset + reply.circles.length} />
        </More>
      )}
    </>
  );
}

export function Circles() {
  const [typed, setTyped] = useState("");
  return (
    <>
      <Search label={text().findCircle} typed={typed} onInput={setTyped} />
      <Page name={typed.trim()} offset={0} />
    </>
  );
}
