/** Analyse: every move's result, as each is proven. */
import { useState } from "preact/hooks";

import { type Analysis, type Move, UNDECIDED, unknownValue } from "../engine/types";
import { GameBoard } from "../parts/Board";
import { Headline } from "../parts/Headline";
import { MoveList, Stepper } from "../parts/History";
import { Importer } from "../parts/Importer";
import { savePicture } from "../parts/picture";
import { marksOf, Scores } from "../parts/Scores";
import { type Session, useJob } from "../session";
import { bestOf, counted, standing, verdict } from "../words";
import { SetUp } from "./SetUp";

const USUAL_SECONDS = 20;
const LONGER_SECONDS = 600;

function Effort({
  board,
  analysis,
  onLonger,
}: {
  board: string;
  analysis?: Analysis;
  onLonger(): void;
}) {
  if (analysis?.state === "deep") {
    const guessed = analysis.values.some((value) => value.estimate !== undefined);
    return (
      <p class="note">
        This position is too deep to prove quickly. {guessed ? "Dashed scores are estimates. " : ""}
        <button class="link" onClick={onLonger}>
          Search longer
        </button>
      </p>
    );
  }
  const done = analysis?.state === "done";
  const cost = analysis?.nodes
    ? `: ${counted(analysis.nodes, "node")} in ${analysis.seconds.toFixed(3)} s`
    : "";
  return (
    <p class={done ? "note" : "note busy"} data-proven={done ? board : undefined}>
      {done ? "Every move is proven" : "Searching"}
      {cost}
    </p>
  );
}

export function Analyse({ session, onError }: { session: Session; onError(error: Error): void }) {
  const { game, position, line } = session;
  const [tool, setTool] = useState<"paste" | "setUp">();
  const [insistedOn, setInsistedOn] = useState<string>();
  const [copied, setCopied] = useState<string>();
  const insist = insistedOn === position.board;
  const playing = position.result === UNDECIDED && tool !== "setUp";
  const { reply: analysis, error } = useJob(
    "analyse",
    playing ? { line, seconds: insist ? LONGER_SECONDS : USUAL_SECONDS, insist } : undefined,
  );
  if (tool === "setUp")
    return <SetUp key={game.name} session={session} onDone={() => setTool(undefined)} />;

  const play = (move: Move) => session.play(move.number);
  const said = analysis && verdict(game, position, bestOf(analysis.values));
  const pass = position.legal.find((move) => move.cell < 0);
  async function copyLink() {
    if (!isSecureContext)
      throw new Error("This host may not copy. The link is in the address bar.");
    await navigator.clipboard.writeText(location.href);
    setCopied(position.board);
  }
  async function save() {
    const board = document.querySelector<SVGSVGElement>(".board svg");
    if (board)
      await savePicture(board, [standing(game, position), said].filter(Boolean).join(". "));
  }

  return (
    <div class="split">
      <Headline session={session}>
        {said ?? (analysis?.state === "deep" ? "Too deep to tell" : "Searching…")}
      </Headline>
      <section class="stage">
        <GameBoard session={session} marks={marksOf(position, analysis?.values)} onMove={play} />
        <div class="row centred">
          <Stepper session={session} />
          {pass && (
            <button class="primary" onClick={() => play(pass)}>
              Pass
            </button>
          )}
        </div>
      </section>
      <section class="panel">
        <div class="joined tools">
          <button
            aria-expanded={tool === "paste"}
            onClick={() => setTool(tool ? undefined : "paste")}
          >
            Paste
          </button>
          <button onClick={() => setTool("setUp")}>Set up</button>
          <button onClick={() => copyLink().catch(onError)}>
            {copied === position.board ? "Copied" : "Copy link"}
          </button>
          <button onClick={() => save().catch(onError)}>Save picture</button>
        </div>
        {tool === "paste" && (
          <Importer session={session} action="Load" onDone={() => setTool(undefined)} />
        )}
        {error && <p class="error">{error}</p>}
        {playing && !error && (
          <Effort
            board={position.board}
            analysis={analysis}
            onLonger={() => setInsistedOn(position.board)}
          />
        )}
        {playing && (
          <Scores
            position={position}
            values={analysis?.values ?? position.legal.map(unknownValue)}
            onMove={play}
          />
        )}
        {playing && !position.points && <p class="note">A ply is one move by one side.</p>}
        <MoveList session={session} />
      </section>
    </div>
  );
}
