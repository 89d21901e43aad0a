/** When the control that the keyboard is on leaves the page, the focus goes to the board. */
export function keepFocus(): void {
  let held: Element | undefined;
  addEventListener("focusin", ({ target }) => {
    held = target instanceof Element && target.matches(":focus-visible") ? target : undefined;
  });
  new MutationObserver(() => {
    if (held?.isConnected === false && document.activeElement === document.body)
      document.querySelector<HTMLElement>(".cells [tabindex='0']")?.focus();
  }).observe(document.body, { childList: true, subtree: true });
}
