import { mount } from "../../ui";
import { App } from "./App";
import "./desk.css";
import "./accounts/accounts.css";
import "./chart/chart.css";
import "./panels/panels.css";
import "./prices/prices.css";
import "./settings/settings.css";
import "./settings/connections/connections.css";

mount("desk", <App />, "/desk/call");
