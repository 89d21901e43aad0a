/** Whose move it is, and what there is to say about that. A screen reader hears it as it changes. */
import type { ComponentChildren } from "preact";

import { UNDECIDED } from "../engine/types";
import type { Session } from "../session";
import { moveName, other, sideName, standing, winner } from "../words";
import { SideIcon } from "./Drawing";

export function Headline({
  session,
  children,
}: {
  session: Session;
  children?: ComponentChildren;
}) {
  const { game, position, ply } = session;
  const over = position.result !== UNDECIDED;
  const side = over ? winner(position) : position.turn;
  const last = game.positions[ply - 1]?.played;
  const mover = sideName(game, other(position.turn));
  return (
    <div class="headline" role="status">
      <p>
        {side && <SideIcon game={game} side={side} />}
        {over ? "Game over" : standing(game, position)}
        {last && (
          <span class="quiet">
            · {last.cell < 0 ? `${mover} passed` : `${mover} played ${moveName(game, last)}`}
          </span>
        )}
      </p>
      <h2>{over ? standing(game, position) : children}</h2>
    </div>
  );
}
