import type { VNode } from "preact";
import type { Results } from "../../model/class-results.ts";
import { groupBy } from "../../util/group-by.ts";
import { printable } from "../../util/printable.ts";
import { WORDS, type Words } from "../../words/words.ts";
import { type DetailOf, needsAttention } from "../content/attention.ts";
import { excusedIds, headcount, type MazeTally, reportLink, tallyMazes } from "../content/class.ts";
import { problemGroups } from "../content/main-problem.ts";
import { studentTable } from "../content/student-table.ts";
import { studentLabel } from "../content/student.ts";
import { Blocks } from "./blocks.tsx";
import { printableCopy, renderPage } from "./page.tsx";
import { StudentTable } from "./student-table.tsx";

interface Props {
  readonly results: Results;
  readonly words: Words;
}

function Figures({ results, words: { staff } }: Props): VNode {
  const { graded, missing, ungraded, excused, toMark, averages } = headcount(results);
  const figures = [
    [staff.status.graded, graded],
    [staff.status.missing, missing],
    [staff.status.ungraded, ungraded],
    ...(toMark > 0 ? [[staff.toMark, toMark]] : []),
    ...(excused > 0 ? [[staff.excused, excused]] : []),
    [staff.mean, averages?.mean ?? "-"],
    [staff.median, averages?.median ?? "-"],
  ];
  return (
    <dl class="figures">
      {figures.map(([label, value]) => (
        <div>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** By tenths of full marks, with full marks in a bar of their own. */
function Distribution({ results, words: { staff } }: Props): VNode {
  const bars = Array.from({ length: 11 }, () => 0);
  const excused = excusedIds(results);
  for (const { id, score, maxScore } of results.students) {
    if (score !== null && !excused.has(id))
      bars[Math.max(0, Math.min(10, Math.floor((10 * score) / (maxScore || 1) + 1e-9)))]!++;
  }
  const tallest = Math.max(1, ...bars);
  return (
    <section>
      <h2>
        {staff.distribution}
        <small>{staff.percentOfMarks}</small>
      </h2>
      <ol class="histogram">
        {bars.map((count, tenth) => (
          <li>
            <b>{count || ""}</b>
            <i style={`height:${((8 * count) / tallest).toFixed(2)}rem`} />
            <small>{tenth < 10 ? `${10 * tenth}+` : "100"}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Causes({ results, words }: Props): VNode {
  const groups = problemGroups(results.students, words);
  return (
    <section class="causes">
      <h2>{words.staff.causes}</h2>
      {groups.length === 0 && <p class="quiet">{words.staff.noFailures}</p>}
      <div>
        {groups.map(([cause, members]) => (
          <details style={`--share:${Math.round((100 * members.length) / groups[0]![1].length)}%`}>
            <summary>
              {printable(cause)}
              <small>{members.length}</small>
            </summary>
            <p class="links">
              {members.map((student) => (
                <a href={reportLink(student)}>{printable(studentLabel(student))}</a>
              ))}
            </p>
          </details>
        ))}
      </div>
    </section>
  );
}

function PassRates({ mazes, words: { staff } }: { mazes: readonly MazeTally[]; words: Words }): VNode | null {
  const groups = groupBy(
    mazes.filter(({ all }) => all.tried > 0),
    ({ group }) => group,
  );
  if (groups.size === 0) return null;
  return (
    <section>
      <h2>
        {staff.passRates}
        <small>{staff.ofGraded}</small>
      </h2>
      <div class="rates">
        {[...groups].map(([group, members]) => (
          <ul>
            <li class="label">{printable(members[0].hidden ? staff.hiddenGroup(group) : group)}</li>
            {members.map(({ fixture, all: { passed, tried } }) => {
              // Rounded down, so that 100% means everyone.
              const percent = Math.floor((100 * passed) / tried);
              return (
                <li style={`--share:${percent}%`}>
                  <span>{printable(fixture)}</span>
                  <small>{`${passed} / ${tried}`}</small>
                  <b>{`${percent}%`}</b>
                </li>
              );
            })}
          </ul>
        ))}
      </div>
    </section>
  );
}

export function renderClassPage(results: Results, detailOf: DetailOf): string {
  const { assignment, shard } = results;
  const words = WORDS[assignment.locale];
  const { staff } = words;
  const mazes = tallyMazes(results);
  const data = printableCopy(studentTable(results, mazes, words));
  const facts = [staff.staffOnly, staff.protection[results.protection], shard && staff.shard(shard.index, shard.count)];
  return renderPage(
    { name: "class", locale: assignment.locale, title: `${assignment.name} · ${staff.classReport}`, data },
    <>
      <header>
        <div>
          <p class="quiet">{staff.classReport}</p>
          <h1>{printable(assignment.name)}</h1>
          <p class="quiet">{facts.filter(Boolean).join(" ")}</p>
        </div>
      </header>
      <Figures results={results} words={words} />
      <div class="columns">
        <Distribution results={results} words={words} />
        <Causes results={results} words={words} />
      </div>
      <section>
        <h2>{staff.students}</h2>
        <div id="students">
          <StudentTable data={data} />
        </div>
      </section>
      <Blocks blocks={printableCopy(needsAttention(results, mazes, detailOf, words))} words={words} />
      <PassRates mazes={mazes} words={words} />
    </>,
  );
}
