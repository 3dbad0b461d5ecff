import "./form.css";

export * from "./Card";
export * from "./Conditions";
export * from "./Entries";
export * from "./fields";
export * from "./HotelDraft";
export * from "./Languages";
export * from "./names";
export * from "./periods";
export * from "./Price";
export * from "./Review";
export * from "./SaveBar";
export * from "./Spot";
export * from "./Way";
export * from "./Range";
