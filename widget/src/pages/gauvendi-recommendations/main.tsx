import { mount } from "../../ui";
import { App } from "./App";
import "./parts/parts.css";
import "./search/search.css";
import "./search/calendar.css";
import "./booking/booking.css";

mount("gauvendi-recommendations", <App />);
