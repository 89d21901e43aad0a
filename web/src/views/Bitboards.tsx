/** The position as the solver holds it: two bitboards, a key, its images, and the test for a line. */
import { useState } from "preact/hooks";

import { rules } from "../engine/client";
import type { Bits, Game } from "../engine/types";
import { Choice } from "../parts/Choice";
import { SideIcon, Thumbnail } from "../parts/Drawing";
import { Subject } from "../parts/Subject";
import { type Session, useJob } from "../session";
import { counted, sideName } from "../words";

/** Past this many lines only those that a side is closest to are drawn. */
const MOST_MASKS = 12;
const WIDEST_BINARY_KEY = 32;

const hasBit = (set: bigint, bit: number) => ((set >> BigInt(bit)) & 1n) === 1n;
const sizeOf = (set: bigint) => set.toString(2).replaceAll("0", "").length;
const hex = (set: bigint, width: number) =>
  `0x${set.toString(16).padStart(Math.ceil(width / 4), "0")}`;

interface Layout {
  game: Game;
  bits: Bits;
}

/** In groups of a row or a column, whichever lie together. */
function Binary({ game, bits, set, width = bits.width }: Layout & { set: bigint; width?: number }) {
  const size = game.style === "holes" ? game.height + 1 : (bits.cellBits[game.width] ?? game.width);
  const groups = Array.from({ length: Math.ceil(width / size) }, (_, group) =>
    Array.from(
      { length: Math.min(size, width - group * size) },
      (_, i) => group * size + i,
    ).reverse(),
  );
  return (
    <code class="binary">
      {groups.reverse().map((group, i) => (
        <span key={i}>{group.map((bit) => (hasBit(set, bit) ? <b key={bit}>1</b> : "0"))} </span>
      ))}
    </code>
  );
}

/** A set, laid out as the board. */
function Grid({
  game,
  bits,
  set,
  numbered,
  against,
}: Layout & { set: bigint; numbered?: boolean; against?: bigint }) {
  const classOf = (bit: number) =>
    !hasBit(set, bit) ? undefined : against === undefined || hasBit(against, bit) ? "on" : "wanted";
  return (
    <span
      class={numbered ? "grid numbered" : "grid"}
      style={{ "--columns": game.width }}
      aria-hidden="true"
    >
      {bits.cellBits.map((bit) => (
        <i key={bit} class={classOf(bit)}>
          {numbered && bit}
        </i>
      ))}
    </span>
  );
}

function ByMask({ side, ...layout }: Layout & { side: Bits["sides"][0] }) {
  const [chosen, setChosen] = useState<bigint>();
  const name = sideName(layout.game, side.name);
  const masks = layout.bits.masks.map((mask, i) => ({
    mask,
    held: side.held[i],
    common: mask & side.stones,
  }));
  const closest = masks.toSorted((one, other) => sizeOf(other.common) - sizeOf(one.common));
  const { mask, held, common } = masks.find((each) => each.mask === chosen) ?? closest[0];
  const rows = { [name]: side.stones, mask, "& mask": common };
  return (
    <>
      <h3>By mask</h3>
      <p class="quiet">
        Each of the {counted(masks.length, "line")} has a mask. A side holds the line if ANDing
        leaves the whole mask.
        {masks.length > MOST_MASKS && ` These ${MOST_MASKS} come closest.`}
      </p>
      <div class="row masks">
        {(masks.length > MOST_MASKS ? closest.slice(0, MOST_MASKS) : masks).map((each, i) => (
          <button
            key={i}
            class={each.held ? "found" : undefined}
            aria-label={`Mask ${hex(each.mask, layout.bits.width)}`}
            aria-pressed={each.mask === mask}
            onClick={() => setChosen(each.mask)}
          >
            <Grid {...layout} set={each.mask} against={side.stones} />
          </button>
        ))}
      </div>
      <dl class="sums">
        {Object.entries(rows).map(([title, set]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>
              <Binary {...layout} set={set} />
            </dd>
          </div>
        ))}
      </dl>
      <p class={held ? "found" : "quiet"}>
        {held ? "That is the whole mask: a line." : "That is not the whole mask: no line there."}
      </p>
    </>
  );
}

function ByShift({ side, ...layout }: Layout & { side: Bits["sides"][0] }) {
  const [chosen, setChosen] = useState<string>();
  const { shifts } = side;
  const name = sideName(layout.game, side.name);
  const shift =
    shifts.find(({ direction }) => direction === chosen) ??
    shifts.find(({ found }) => found !== 0n) ??
    shifts[0];
  const steps = [
    ...shift.runs.map((set, i) => ({
      set,
      title: i === 0 ? name : `& ${name} >> ${i * shift.step}`,
    })),
    { set: shift.found, title: "& starts" },
  ];
  return (
    <>
      <h3>By shift</h3>
      <p class="quiet">
        A step in this direction adds {shift.step} to the bit. So shifting and ANDing leaves the
        stones that begin a run, for every line at once. Each row is the result so far. Last,
        “starts” drops any run that wraps round an edge.
      </p>
      <Choice
        title="Direction"
        options={shifts.map(({ direction }) => ({ value: direction, title: direction }))}
        value={shift.direction}
        onChange={setChosen}
      />
      <dl class="sums">
        {steps.map(({ set, title }) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>
              <Grid {...layout} set={set} /> <Binary {...layout} set={set} />
            </dd>
          </div>
        ))}
      </dl>
      <p class={shift.found ? "found" : "quiet"}>
        {shift.found
          ? "A bit is left: a line begins there."
          : "No bit is left: no line in this direction."}
      </p>
    </>
  );
}

function Keys(layout: Layout) {
  const { game, bits } = layout;
  const spell = (key: bigint) =>
    bits.keyBits <= WIDEST_BINARY_KEY ? (
      <Binary {...layout} set={key} width={bits.keyBits} />
    ) : (
      <code class="long">{hex(key, bits.keyBits)}</code>
    );
  return (
    <section class="card">
      <h2>A key of {bits.keyBits} bits</h2>
      <p class="quiet">
        {game.style === "crosses"
          ? "O’s bitboard and then X’s, side by side, make"
          : "The bitboards are packed into"}{" "}
        one number that names the position:
      </p>
      <p class="key">{spell(bits.images[0].key)}</p>
      <p class="quiet">
        {game.style === "holes" ? "Mirroring" : "Turning or mirroring"} the board does not change
        who wins, so of its {counted(bits.images.length, "image")} the table keeps only the one with
        the least key.
      </p>
      <ul class="images">
        {bits.images.map(({ cells, key }, i) => (
          <li key={i} class={i === bits.canonical ? "found" : undefined}>
            <Thumbnail game={game} cells={cells} />
            {spell(key)}
            <small>
              {[
                bits.keyBits <= WIDEST_BINARY_KEY && key.toLocaleString("en"),
                i === 0 && "as played",
                i === bits.canonical && "canonical",
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Bitboards({ session }: { session: Session }) {
  const { game, position, line } = session;
  const { reply, error } = useJob("bits", line, rules);
  // The last reply stays until the next comes, so that the page does not jump.
  const [kept] = useState<{ bits?: Bits }>({});
  const bits = (kept.bits = reply ?? kept.bits);
  const mover = bits?.sides.find(({ name }) => name !== position.turn);
  return (
    <div class="lesson">
      <section class="panel">
        <h2>A board is two numbers</h2>
        <p class="quiet">
          Each side has an integer, in which a bit means “I hold this cell”. Play some moves
          {game.style !== "discs" && ", and finish a line"}.
        </p>
      </section>
      <Subject session={session} title="The board" />
      <div class="panel shown">
        {error && <p class="error">{error}</p>}
        {bits && (
          <section class="card">
            <h2>Two bitboards</h2>
            <div class="pair">
              {bits.sides.map(({ name, stones }) => (
                <div key={name} data-side={name}>
                  <Grid game={game} bits={bits} set={stones} numbered />
                  <p>
                    <SideIcon game={game} side={name} />{" "}
                    <span class="unseen">{sideName(game, name)}</span>
                    <code class="long">{hex(stones, bits.width)}</code>
                    <Binary game={game} bits={bits} set={stones} />
                  </p>
                </div>
              ))}
            </div>
            <p class="quiet">The grids give each cell’s bit. Bit 0 is written on the right.</p>
          </section>
        )}
        {bits && <Keys game={game} bits={bits} />}
        {bits && mover && bits.masks.length > 0 && (
          <section class="card">
            <h2>Has {sideName(game, mover.name)} made a line?</h2>
            <ByMask key={`mask ${position.board}`} game={game} bits={bits} side={mover} />
            <ByShift key={position.board} game={game} bits={bits} side={mover} />
          </section>
        )}
      </div>
    </div>
  );
}
