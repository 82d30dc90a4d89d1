import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/states.css";
import "./styles/trees.css";
import "./styles/charts.css";
import "./styles/ask.css";
import "./styles/panel.css";
import "./styles/search.css";
import "./styles/hits.css";
import "./styles/groups.css";
import "./styles/sketch.css";
import "./styles/text.css";

render(<App />, document.body);
