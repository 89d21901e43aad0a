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

/** With `keys`, the arrow keys undo and redo. */
export function Stepper({
  session: { game, ply, go },
  keys = true,
}: {
  session: Session;
  keys?: boolean;
}) {
  const last = game.positions.length - 1;
  const steps = [
    { name: "Start", to: 0 },
    { name: "Undo", to: Math.max(ply - 1, 0) },
    { name: "Redo", to: Math.min(ply + 1, last) },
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

export function MoveList({
  session: { game, ply, go },
  notes = [],
}: {
  session: Session;
  notes?: string[];
}) {
  const numbers = moveNumbers(game);
  if (game.positions.length === 1) return null;
  return (
    <ol class="moves" aria-label="Moves">
      {game.positions.map(
        ({ played }, i) =>
          played && (
            <li key={i}>
              <button
                class={notes[i] ? "flagged" : undefined}
                aria-current={i + 1 === ply}
                aria-label={`Move ${numbers[i] ?? ""}: ${played.text}${notes[i] ?? ""}`}
                onClick={() => go(i + 1)}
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
