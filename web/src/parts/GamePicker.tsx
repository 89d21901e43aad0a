/** Chooses the game and its size. The library says which sizes there are. */
import { useState } from "preact/hooks";

import type { Game } from "../engine/types";

const FAMILIES = [
  { title: "Tic-tac-toe", name: "tictactoe" },
  { title: "m,n,k", name: "mnk:4x4x4" },
  { title: "Connect Four", name: "connect4" },
  { title: "Othello", name: "othello" },
];

export function GamePicker({
  game,
  onPick,
}: {
  game: Game;
  onPick(name: string): Promise<unknown>;
}) {
  // Someone who resizes m,n,k to 3x3x3 keeps the fields.
  const [resized, setResized] = useState(false);
  const [family, size, variant] = game.name.split(":");
  const [width, height, length = 4] = size.split("x").map(Number);
  const chosen =
    game.name === "mnk:3x3x3" && !resized
      ? FAMILIES[0]
      : FAMILIES.find(({ name }) => name.startsWith(family));
  const sizes = family === "othello" ? [width, height] : [width, height, length];
  const resize = (to: (number | string)[], misere = variant !== undefined) =>
    onPick(`${family}:${to.join("x")}${misere ? ":misere" : ""}`);

  async function onSize(index: number, field: HTMLInputElement) {
    setResized(true);
    await resize(sizes.map((each, i) => (i === index ? field.value : each)));
    field.value = field.dataset.size ?? "";
  }

  return (
    <div class="picker">
      <select
        aria-label="Game"
        value={chosen?.name}
        onChange={(event) => {
          setResized(false);
          void onPick(event.currentTarget.value);
        }}
      >
        {FAMILIES.map(({ title, name }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
      </select>
      {chosen !== FAMILIES[0] && (
        <span class="sizes">
          {sizes.map((each, i) => (
            <label key={i}>
              <span aria-hidden="true">{["", "×", "line"][i]}</span>
              <input
                type="number"
                aria-label={["Columns", "Rows", "Length of a line"][i]}
                min={family === "othello" ? 4 : 1}
                step={family === "othello" ? 2 : 1}
                value={each}
                data-size={each}
                onChange={(event) => onSize(i, event.currentTarget)}
              />
            </label>
          ))}
        </span>
      )}
      {family === "mnk" && (
        <label title="Whoever makes a line loses">
          <input
            type="checkbox"
            checked={variant !== undefined}
            onChange={(event) => resize(sizes, event.currentTarget.checked)}
          />
          misère
        </label>
      )}
    </div>
  );
}
