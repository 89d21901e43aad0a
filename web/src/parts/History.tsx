/** The moves so far, and the buttons and keys that go back and forth through them. */
import { useEffect, useRef } from "preact/hooks";

import type { Session } from "../session";
import { moveNumbers } from "../words";

/** Calls back on the left and right arrows, unless the control in focus has a use for them. */
export function useArrows(onStep: (step: number) => void): void {
  const latest = useRef(onStep);
  latest.current = onStep;
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const taken = (event.target as Element).closest(
        "input, select, textarea, dialog, [role=slider]",
      );
      if (step && !taken && !event.defaultPrevented && !event.altKey && !event.metaKey)
        latest.current(step);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** With `keys`, the arrow keys undo and redo. `names` are those of these two steps. */
export function Stepper({
  session: { game, ply, go },
  keys = true,
  names = ["Undo", "Redo"],
}: {
  session: Session;
  keys?: boolean;
  names?: string[];
}) {
  const last = game.positions.length - 1;
  const steps = [
    { name: "Start", to: 0 },
    { name: names[0], to: Math.max(ply - 1, 0) },
    { name: names[1], to: Math.min(ply + 1, last) },
    { name: "End", to: last },
  ];
  useArrows((step) => keys && go(ply + step));
  return (
    <div class="joined">
      {steps.map(({ name, to }) => (
        <button key={name} aria-disabled={to === ply} onClick={() => go(to)}>
          {name}
        </button>
      ))}
    </div>
  );
}

/** A move leads to the position after it or, with `before`, to the one in which it was chosen. */
export function MoveList({
  session: { game, ply, go },
  notes = [],
  before = false,
}: {
  session: Session;
  notes?: string[];
  before?: boolean;
}) {
  const numbers = moveNumbers(game);
  const offset = before ? 0 : 1;
  if (game.positions.length === 1) return null;
  return (
    <ol class="moves" aria-label="Moves">
      {game.positions.map(
        ({ played }, i) =>
          played && (
            <li key={i}>
              <button
                class={notes[i] ? "flagged" : undefined}
                aria-current={i + offset === ply}
                aria-label={`Move ${numbers[i] ?? ""}: ${played.text}${notes[i] ?? ""}`}
                onClick={() => go(i + offset)}
              >
                <small>{numbers[i] && `${numbers[i]}.`}</small> {played.text}
                {notes[i]}
              </button>
            </li>
          ),
      )}
    </ol>
  );
}
