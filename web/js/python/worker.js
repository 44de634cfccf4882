/** Holds Python off the page's thread. */

import { serve } from "./service.js";

const receive = serve((message) => postMessage(message));
addEventListener("message", (event) => receive(event.data));
