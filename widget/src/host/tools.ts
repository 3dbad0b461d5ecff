import type * as wire from "../wire.gen";

type None = Record<string, never>;
type GuestBooking<Input> = [Input, wire.BookingResult, wire.BookingMeta];
type OfAccounts<Taken extends keyof wire.AccountInput> = [Required<Pick<wire.AccountInput, Taken>>, wire.DeskAccounts];

/** Each tool's arguments, structuredContent and _meta. A test holds this to the core's descriptors. */
export interface Tools {
  find_stay_options: [wire.SearchInput, wire.SearchResult, wire.SearchMeta];
  find_dates: [wire.DatesInput, wire.DatesResult, wire.DatesMeta];
  search_businesses: [wire.PlacesInput, wire.PlacesResult, wire.PlacesDetails];
  get_hotel_info: [wire.HotelInfoInput, wire.HotelInfo];
  get_picture: [wire.PictureInput, wire.Picture];
  create_booking: GuestBooking<wire.CreateBookingInput>;
  schedule_booking: GuestBooking<wire.ScheduleBookingInput>;
  get_booking: GuestBooking<wire.BookingKey>;
  modify_booking: GuestBooking<wire.ModifyBookingInput>;
  cancel_booking: GuestBooking<wire.CancelBookingInput>;
  resend_confirmation: [wire.ResendConfirmationInput, wire.ResendConfirmationResult];
  open_booking_link: GuestBooking<wire.LinkInput>;
  confirm_booking_link: GuestBooking<wire.LinkInput>;

  list_accounts: [None, wire.DeskAccounts];
  add_account: OfAccounts<"name" | "role" | "password">;
  set_role: OfAccounts<"id" | "role">;
  reset_password: OfAccounts<"id" | "password">;
  remove_account: OfAccounts<"id">;
  change_password: OfAccounts<"current" | "password">;
  add_token: OfAccounts<"label">;
  remove_token: OfAccounts<"id">;

  get_attention: [None, wire.Attention];
  get_arrivals: [wire.DayInput, wire.DayResult];
  get_calendar_links: [None, wire.CalendarLinks];
  get_calendar: [wire.CalendarInput, wire.Calendar];
  get_occupancy: [wire.OccupancyInput, wire.Occupancy];
  get_sales_by_channel: [wire.SalesInput, wire.Sales];
  find_bookings: [wire.FindBookingsInput, wire.FoundBookings];
  list_receipts: [wire.ReceiptsInput, wire.Receipts];
  book_for_guest: [wire.StaffBookInput, wire.StaffWrite];
  confirm_for_guest: [wire.StaffConfirmInput, wire.StaffWrite];
  change_for_guest: [wire.StaffChangeInput, wire.StaffWrite];
  cancel_for_guest: [wire.StaffCancelInput, wire.StaffWrite];
  record_payment: [wire.PaymentInput, wire.StaffWrite];
  waive_fee: [wire.WaiveInput, wire.StaffWrite];
  charge_fee: [wire.ChargeInput, wire.StaffWrite];
  mark_stay: [wire.MarkInput, wire.StaffWrite];
  move_room: [wire.MoveInput, wire.StaffWrite];
  set_note: [wire.NoteInput, wire.StaffWrite];
  get_prices: [wire.PricesInput, wire.Prices];
  set_rate: [wire.SetRateInput, wire.StaffWrite];
  set_restriction: [wire.SetRestrictionInput, wire.StaffWrite];
  block_room: [wire.BlockInput, wire.StaffWrite];
  unblock_room: [wire.UnblockInput, wire.StaffWrite];
  get_questions: [wire.QuestionsInput, wire.Questions];
  close_questions: [wire.CloseQuestionsInput, wire.StaffWrite];
  get_hotel: [wire.GetHotelInput, wire.HotelFile];
  update_hotel: [wire.UpdateHotelInput, wire.HotelUpdate];
  add_picture: [wire.AddPictureInput, wire.AddedPicture];
  import_table: [wire.ImportTableInput, wire.TableImport];
  get_checklist: [None, wire.Checklist];
  get_translations: [wire.GetTranslationsInput, wire.Translations];
  erase_guest: [wire.EraseInput, wire.StaffWrite];

  get_connections: [None, wire.Connections];
  set_connection: [wire.ConnectionInput, wire.ConnectionResult];
  test_connection: [wire.ConnectionTestInput, wire.ConnectionResult];
  connect_channel_manager: [wire.ManagerInput, wire.ManagerResult];
}

export type ToolName = keyof Tools;
export type InputOf<Name extends ToolName> = Tools[Name][0];
export type DataOf<Name extends ToolName> = Tools[Name][1];
export type ToolsGiving<Data> = { [Name in ToolName]: DataOf<Name> extends Data ? Name : never }[ToolName];
export type ToolCall<Name extends ToolName> = { [One in Name]: { name: One; input: InputOf<One> } }[Name];

/** A successful result. A host may withhold its _meta. */
export type Answer<Name extends ToolName> = { data: DataOf<Name>; meta?: Tools[Name][2] };
