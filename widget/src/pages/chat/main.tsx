import { mount } from "../../ui";
import { Chat } from "./Chat";
import "./chat.css";

mount("chat", <Chat />);
