/** Runs jobs one after another, and between the steps of one listens for its cancellation. */
import { jobs, type Notice, type Order } from "./jobs";
import { load } from "./library";

/** In milliseconds. Steps that are quicker than this are not each reported. */
const REPORT_EVERY = 40;

const wanted = new Set<number>();
const tell = (notice: Notice) => postMessage(notice);
let queue = Promise.resolve();

/** Lets waiting messages in. A timer would do too, but a hidden tab slows those down. */
const channel = new MessageChannel();
const listen = () =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

async function run(id: number, steps: Iterable<unknown>): Promise<void> {
  let reply: unknown;
  let reported = performance.now();
  await listen();
  for (reply of wanted.has(id) ? steps : []) {
    if (performance.now() - reported < REPORT_EVERY) continue;
    tell({ id, reply });
    await listen();
    if (!wanted.has(id)) break;
    reported = performance.now();
  }
  tell({ id, reply, done: true });
}

onmessage = ({ data: order }: MessageEvent<Order>) => {
  if ("library" in order) {
    queue = load(order.library);
  } else if ("cancel" in order) {
    wanted.delete(order.cancel);
  } else {
    const { id, name, input } = order;
    wanted.add(id);
    const job = jobs[name] as (input: unknown) => Iterable<unknown>;
    queue = queue
      .then(() => run(id, job(input)))
      .catch((error: Error) => tell({ id, done: true, error: error.message }))
      .finally(() => wanted.delete(id));
  }
};
