import { createContext, useContext } from "react";
import type { HotelInfo } from "../wire.gen";

/** Where the parts that show extras and payments find the hotel. Undefined until get_hotel_info has answered; cards never wait for it. */
export const HotelContext = createContext<HotelInfo | undefined>(undefined);

export const useHotel = (): HotelInfo | undefined => useContext(HotelContext);
