# The headers that are installed, and so make up the API. All others may change at any time.
set(TACTUS_PUBLIC_HEADERS
    tactus.h
    core/cache_budget.h
    core/clock.h core/export.h core/files.h core/folding.h core/guarded_call.h core/language.h
    core/length.h core/setting.h core/text.h core/timer.h core/tween.h core/worker.h
    core/feed.h core/source.h scene/binding.h
    desktop/inspector.h desktop/scene_widget.h
    events/event.h events/event_system.h events/event_trigger.h events/focus_scope.h
    events/handlers.h events/input_module.h events/input_source.h events/item_raycaster.h
    events/input_method.h events/pointer.h events/raycaster.h events/standard_input_module.h
    kiosk/kiosk.h kiosk/lock_page.h kiosk/opening_hours.h kiosk/pin_check.h kiosk/pixel_shift.h
    kiosk/settings.h kiosk/state_file.h kiosk/terminal.h kiosk/visit.h
    layout/container.h layout/grid.h layout/linear_layout.h
    paint/color.h paint/painter.h paint/pixels.h paint/rotation.h paint/shape.h paint/style.h
    paint/gradient.h paint/text/font.h paint/text/text_layout.h
    panel/draft_file.h panel/panel.h
    platform/input_event.h platform/input_filter.h platform/recorder.h platform/recording.h
    platform/replayer.h platform/touch_settings.h platform/window.h platform/window_size.h
    pos/barcode.h pos/business_days.h pos/cash.h pos/currency.h pos/gs1.h pos/gtin.h pos/money.h
    pos/price_parser.h pos/tax.h
    printing/print_queue.h printing/printer.h printing/printer_model.h printing/printer_settings.h
    printing/printer_status.h printing/printer_timeouts.h printing/receipt.h
    printing/receipt_canvas.h
    scene/anchors.h scene/canvas.h scene/damage.h scene/frame_task.h scene/handler_slot.h
    scene/node.h scene/props.h scene/scene.h scene/secret_entry.h scene/semantics.h
    svg/svg_element.h svg/svg_view.h
    testing/audit.h testing/devices.h testing/failure.h testing/fake_printer.h testing/finder.h
    testing/monkey.h testing/replay.h testing/screenshot.h testing/stage.h testing/target.h
    theme/part.h theme/style_sheet.h theme/theme.h
    widgets/button.h widgets/clickable.h widgets/image.h widgets/label.h widgets/navigation.h
    widgets/painted.h
    widgets/panel.h widgets/selectable.h widgets/state_transition.h widgets/toggle.h
    widgets/controls/abstract_slider.h
    widgets/controls/badge.h widgets/controls/check_box.h widgets/controls/hold_button.h
    widgets/controls/icon.h widgets/controls/marked_toggle.h widgets/controls/progress_bar.h
    widgets/controls/radio_button.h widgets/controls/segmented_control.h widgets/controls/slider.h
    widgets/controls/spinner.h widgets/controls/stepper.h widgets/controls/switch.h
    widgets/forms/calendar.h widgets/forms/date_field.h widgets/forms/dates.h widgets/forms/form.h
    widgets/forms/form_row.h widgets/forms/number_field.h widgets/forms/time_field.h
    widgets/forms/wheel_picker.h widgets/pages/popup.h widgets/pages/popup_field.h
    widgets/instruments/abstract_gauge.h widgets/instruments/bar_chart.h widgets/instruments/dial.h
    widgets/instruments/gauge.h widgets/instruments/lamp.h widgets/instruments/linear_gauge.h
    widgets/pages/dialog.h widgets/pages/dropdown.h widgets/pages/modal.h widgets/pages/overlay.h
    widgets/pages/page_stack.h widgets/pages/sheet.h widgets/pages/toast.h
    widgets/pictures/carousel.h widgets/pictures/qr_code.h widgets/pictures/signature_pad.h
    widgets/pictures/tab_pages.h widgets/pictures/video_view.h
    widgets/rich_text/markdown.h widgets/rich_text/rich_label.h
    widgets/scrolling/cell_layout.h widgets/scrolling/drag_and_drop.h widgets/scrolling/gesture.h
    widgets/scrolling/grid_view.h widgets/scrolling/item_map.h widgets/scrolling/item_view.h
    widgets/scrolling/list_view.h widgets/scrolling/pinch.h widgets/scrolling/row_pool.h
    widgets/scrolling/scroll_axis.h widgets/scrolling/scroll_view.h widgets/scrolling/scroller.h
    widgets/scrolling/row_heights.h widgets/scrolling/table_view.h
    widgets/scrolling/swipe.h widgets/scrolling/velocity_tracker.h widgets/scrolling/zoom_view.h
    widgets/text_entry/edit_model.h widgets/text_entry/keyboard_layout.h widgets/text_entry/keypad.h
    widgets/text_entry/money_pad.h widgets/text_entry/number_pad.h
    widgets/text_entry/on_screen_keyboard.h widgets/text_entry/pin_pad.h
    widgets/text_entry/edit_history.h widgets/text_entry/text_area.h widgets/text_entry/text_field.h
    widgets/trend/trend.h widgets/trend/trend_series.h
)
