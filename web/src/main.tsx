import { render } from "preact";
import { App } from "./app";
import { startEngine } from "./engine/client";
import { workOffline } from "./offline";
import "./styles/base.css";
import "./styles/forms.css";
import "./styles/map.css";
import "./styles/pages.css";
import "./styles/parts.css";
import "./styles/play.css";

startEngine();
workOffline();
render(<App />, document.body);
