/** The page: its views, the game that they share, and the address that holds both. */
import { render } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import { keepFocus } from "./focus";
import { lineOfLink, readLink, writeLink } from "./link";
import { GamePicker } from "./parts/GamePicker";
import { randomSeed, type Session, useSession } from "./session";
import { Analyse } from "./views/Analyse";
import { Bitboards } from "./views/Bitboards";
import { Drill } from "./views/Drill";
import { Learn } from "./views/Learn";
import { Play } from "./views/Play";
import { Review } from "./views/Review";

/** The four parts, each with its views. */
const PARTS: Record<string, Record<string, string>> = {
  Analyse: { analyse: "" },
  Play: { play: "A game", drill: "Find the win" },
  Review: { review: "" },
  Learn: { learn: "The search", bits: "The bits" },
};
const partOf = (view: string) => Object.values(PARTS).find((views) => Object.hasOwn(views, view));

/** Lessons and drills have games of their own, so that they leave the one under study alone. */
const STARTS = { study: "connect4", lesson: "tictactoe", drill: "connect4" };
const deskOf = (view: string) =>
  partOf(view) === PARTS.Learn ? "lesson" : view === "drill" ? "drill" : "study";

/** In milliseconds. Browsers refuse an address that changes as fast as a graph can be dragged. */
const ADDRESS_DELAY = 100;

function App() {
  const [view, setView] = useState("");
  const [seed, setSeed] = useState(randomSeed);
  const [error, setError] = useState("");
  const [following, setFollowing] = useState(0);
  const onError = (failure: Error) => setError(failure.message);
  const desks = {
    study: useSession(onError),
    lesson: useSession(onError),
    drill: useSession(onError),
  };
  const desk = desks[deskOf(view)];
  const session = "game" in desk ? desk : undefined;

  async function follow(address: string) {
    const link = readLink(new URL(address).hash);
    const to = partOf(link.view) ? link.view : "analyse";
    setError("");
    setFollowing((count) => count + 1);
    await lineOfLink(link, STARTS[deskOf(to)])
      .then((line) => desks[deskOf(to)].load(line, link.ply))
      .catch((failure: Error) => setError(`This link can’t be opened: ${failure.message}`));
    if (link.seed !== undefined) setSeed(link.seed);
    setView(to);
    setFollowing((count) => count - 1);
  }
  useLayoutEffect(() => {
    void follow(location.href);
    addEventListener("hashchange", (event) => follow(event.newURL));
  }, []);
  useEffect(() => {
    if (view && !session && following === 0)
      desk.load({ game: STARTS[deskOf(view)], text: "start" }).catch(onError);
  }, [view, following]);

  const hash =
    session &&
    (view === "drill"
      ? `#drill?game=${session.game.name}&seed=${seed}`
      : writeLink(view, session.game, session.ply));
  useEffect(() => {
    if (!view || !hash || following > 0) return undefined;
    const timer = setTimeout(() => history.replaceState(null, "", hash), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [view, hash, following]);

  function open(to: string) {
    setError("");
    if (to === "drill" && view === "play" && session)
      void desks.drill.load({ game: session.game.name, text: "start" }).then(() => setView(to));
    else setView(to);
  }
  function pick(game: string) {
    setError("");
    return desk.load({ game, text: "start" }).catch(onError);
  }
  function body(shown: Session) {
    const key = shown.game.name;
    const analyse = () => desks.study.load(shown.line).then(() => open("analyse"), onError);
    return {
      analyse: <Analyse session={shown} onError={onError} />,
      play: <Play session={shown} onReview={() => open("review")} />,
      drill: <Drill key={key} session={shown} seed={seed} onSeed={setSeed} onAnalyse={analyse} />,
      review: <Review session={shown} />,
      learn: <Learn session={shown} />,
      bits: <Bitboards key={key} session={shown} />,
    }[view];
  }

  const views = Object.entries(partOf(view) ?? {});
  return (
    <>
      <header>
        <h1>bitsolve</h1>
        <nav aria-label="Parts">
          {Object.entries(PARTS).map(([title, own]) => (
            <button
              key={title}
              aria-current={own === partOf(view)}
              onClick={() => open(Object.keys(own)[0])}
            >
              {title}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <div class="row bar">
          {view && session && <GamePicker game={session.game} onPick={pick} />}
          {views.length > 1 && (
            <nav class="joined" aria-label="Views">
              {views.map(([name, title]) => (
                <button key={name} aria-current={name === view} onClick={() => open(name)}>
                  {title}
                </button>
              ))}
            </nav>
          )}
        </div>
        {error && (
          <p class="error" role="alert">
            {error}
            <button class="link" onClick={() => setError("")}>
              Dismiss
            </button>
          </p>
        )}
        {session && body(session)}
      </main>
    </>
  );
}

keepFocus();
render(<App />, document.getElementById("app") ?? document.body);
