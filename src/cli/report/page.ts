/** The report as one page, with no script and nothing to fetch. */

import type { Comparison } from '../../core/experiment/compare';
import { formatGap } from '../../core/experiment/sentence';
import { grouped } from '../../core/words';
import { show } from '../terminal/options';
import { html, Markup } from './markup';
import styles from './page.css?raw';
import { axisOfCurves, axisOver, curvePlot, differenceStrip, ruler, type Series, seedStrip } from './plots';
import { describePlan, describeSuccess, type Study } from './study';

/** As many as `page.css` has looks. More variants get a plot each. */
const MAX_IN_ONE_PLOT = 6;

export function pageOf(study: Study): string {
  const { plan, results, comparisons, cautions } = study;
  const varied = Object.keys(plan.variants[0].varied).join(' and ');
  const title = `A sweep of ${plan.lab}${varied && `, varying ${varied}`}`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(styles)}</style>
</head>
<body>
<header><p class="brand">Evolarium</p><h1>${title}</h1><p>${describePlan(plan)}</p></header>
<main>
${cautions.length > 0 && html`<div class="cautions">${cautions.map((text) => html`<p>${text}</p>`)}</div>`}
${comparisons.map((comparison) => sections(study, comparison))}
</main>
<footer>Runs done: ${grouped(results.length)}. Rules version ${plan.rules}. <code>evolarium train</code> repeats any run from its seed and settings, with the same hash.</footer>
</body>
</html>
`.text;
}

function sections(study: Study, comparison: Comparison): Markup {
  const few = comparison.standings.length <= MAX_IN_ONE_PLOT;
  const series = comparison.standings.map((standing, index) => ({
    standing,
    look: few ? `look-${index}` : index === 0 ? 'look-first' : 'look-0',
  }));
  return html`${[table, curves, seeds, differences].map((section) => section(study, comparison, series))}`;
}

function nameOf({ standing, look }: Series): Markup {
  return html`<span class="name"><svg class="key" aria-hidden="true"><line class="median ${look}" x1="1" x2="23" y1="50%" y2="50%"/></svg>${standing.name}</span>`;
}

function table({ plan, measure }: Study, { seeds }: Comparison, series: readonly Series[]): Markup {
  const range = (from: number, to: number): string => `${show(from)} to ${show(to)}`;
  const rows = series.map((one) => {
    const { spread, successes, successInterval } = one.standing;
    const [low, high] = successInterval.map((share) => Math.round(100 * share));
    return html`<tr><th scope="row">${nameOf(one)}</th><td><b>${show(spread.median)}</b></td><td>${range(spread.low, spread.high)}</td><td>${range(spread.least, spread.most)}</td><td><b>${successes} of ${seeds.length}</b></td><td>${range(low, high)}%</td></tr>`;
  });
  return html`<section><h2>Results</h2><p>${measure}. ${describeSuccess(plan)}</p>
<div class="scroll" tabindex="0"><table><thead><tr>${['Variant', 'Median', 'Middle half', 'Range', 'Succeeded', 'Its 95% interval'].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div></section>`;
}

function curves({ plan }: Study, { costs, sameScale }: Comparison, series: readonly Series[]): Markup {
  const { score, cost } = plan.units;
  const shared = axisOfCurves(series);
  const plot = (drawn: readonly Series[], named: readonly Series[]): Markup => {
    const label = `Best score in ${score} against ${cost}: ${named.map(({ standing }) => standing.name).join(', ')}`;
    return html`<figure><figcaption>${named.map(nameOf)}</figcaption><div class="frame">${curvePlot(costs, drawn, sameScale ? shared : axisOfCurves(drawn), label)}</div><p class="unit">${cost}</p></figure>`;
  };
  const together = sameScale && series.length <= MAX_IN_ONE_PLOT;
  const beside = !together && sameScale;
  return html`<section><h2>Learning curves</h2>
<p>The best score so far, in ${score}. A line is the median over the seeds, and its band holds the middle half of them.${beside && ' The first variant is grey in every plot.'}</p>
${together ? plot(series, series) : html`<div class="many">${series.map((one, index) => plot(beside && index > 0 ? [series[0], one] : [one], [one]))}</div>`}
</section>`;
}

function seeds({ measure }: Study, comparison: Comparison, series: readonly Series[]): Markup {
  const x = axisOver(series.flatMap(({ standing }) => standing.values));
  return html`<section><h2>Seed by seed</h2><p>${measure}. A dot is a run, the bar is the median, and the box holds the middle half.</p>
<div class="strips">${series.map((one) => html`${nameOf(one)}${seedStrip(one, comparison.seeds, x)}`)}${ruler(x)}</div></section>`;
}

function differences({ findings }: Study, comparison: Comparison, series: readonly Series[]): Markup | false {
  if (findings.size === 0) return false;
  const drawn = comparison.differences
    .map((difference, index) => ({ difference, one: series[index + 1] }))
    .filter(({ difference }) => difference.finding !== 'incomparable');
  const x = axisOver([0, ...drawn.flatMap(({ difference }) => [difference.mean, ...(difference.interval ?? [])])]);
  const strips = drawn.map(
    ({ difference, one }) =>
      html`<span>${nameOf(one)} <b>${formatGap(difference.mean)}</b></span>${differenceStrip(difference, one.look, x)}`,
  );
  return html`<section><h2>Could it be luck?</h2>
<p>Each variant less ${series[0].standing.name}, on the same seeds. A dot is the mean difference, and its line is the bootstrap interval. One that crosses 0 could be luck.</p>
${drawn.length > 0 && html`<div class="strips">${strips}${ruler(x)}</div>`}
<ul>${[...findings.values()].map((sentence) => html`<li>${sentence}</li>`)}</ul></section>`;
}
