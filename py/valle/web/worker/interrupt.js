// Stops a run without SharedArrayBuffer. The page makes a blob URL for each run and revokes it to
// stop; Pyodide reads index 0 of its interrupt buffer as it runs, and here that read asks for the URL.
const POLL_MS = 200;
// Time for the kernel to tidy up before a swallowed interrupt is sent again.
const REPEAT_MS = 600;
const SIGINT = 2;
// Any other poll gives the kernel a moment to send the text that it holds.
const SIGUSR1 = 10;

let token;
let lastPoll = 0;
let wait = POLL_MS;

export function watch(url) {
  token = url;
  [lastPoll, wait] = [Date.now(), POLL_MS];
}

export function wasStopped() {
  if (!token) return false;
  const request = new XMLHttpRequest();
  request.open("GET", token, false);
  try {
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

export const interruptBuffer = {
  get 0() {
    // This runs all the time, and Date is the cheapest clock. It can be set back.
    if (!token || Math.abs(Date.now() - lastPoll) < wait) return 0;
    const stopped = wasStopped();
    [lastPoll, wait] = [Date.now(), stopped ? REPEAT_MS : POLL_MS];
    return stopped ? SIGINT : SIGUSR1;
  },
  set 0(_cleared) {},
};
