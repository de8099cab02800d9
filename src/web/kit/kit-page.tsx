import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { fromMazeData } from "../../maze/maze.ts";
import { Blocks } from "../../report/html/blocks.tsx";
import type { KitData } from "../../report/kit.ts";
import { PAGE_WORDS } from "../../words/page-words.ts";
import { Checker } from "./checker.tsx";
import { Picker } from "./picker.tsx";
import { Stepper } from "./stepper.tsx";

const TABS = ["checkTab", "searchTab", "rules"] as const;

export function KitPage({ data }: { data: KitData }): VNode {
  const [locale, setLocale] = useState(data.locale);
  const [tab, setTab] = useState<(typeof TABS)[number]>(data.mazes.length > 0 ? "checkTab" : "rules");
  const [chosen, choose] = useState(0);
  const words = PAGE_WORDS[locale];
  const other = locale === "en" ? "zh-CN" : "en";
  const fixture = data.mazes[chosen];
  const maze = useMemo(() => fixture && fromMazeData(fixture.maze), [fixture]);
  useEffect(() => void (document.documentElement.lang = locale), [locale]);

  const names = data.mazes.map((item) => `${item.name} (${item.maze.rows}×${item.maze.columns})`);
  const picker = <Picker label={words.kit.pickMaze} options={names} chosen={chosen} onChoose={choose} />;
  return (
    <>
      <header>
        <h1>{data.name}</h1>
        <button type="button" lang={other} onClick={() => setLocale(other)}>
          {PAGE_WORDS[other].kit.languageName}
        </button>
      </header>
      <nav>
        {TABS.map((name) => (
          <button type="button" aria-pressed={name === tab} disabled={!maze} onClick={() => setTab(name)}>
            {words.kit[name]}
          </button>
        ))}
      </nav>
      {/* Hidden and not removed, so that a pasted output survives a look at the rules. */}
      <div hidden={tab !== "checkTab"}>
        {maze && (
          <Checker
            data={data}
            maze={maze}
            inputs={fixture!.inputs}
            picker={tab === "checkTab" && picker}
            words={words}
          />
        )}
      </div>
      {tab === "searchTab" && maze && <Stepper maze={maze} picker={picker} words={words} />}
      {tab === "rules" && <Blocks blocks={data.about[locale]} words={words} />}
      {data.leftOut.length > 0 && <p class="quiet">{words.kit.leftOut(words.answer.list(data.leftOut))}</p>}
    </>
  );
}
