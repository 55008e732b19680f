// On a phone, Streamlit leaves its menu open over the page that was chosen from it.
export default function () {
  const close = ({ target }) => {
    if (!target.closest("[data-testid=stSidebarNavLink]")) return;
    document.querySelector("[data-testid=stSidebarCollapseButton] button")?.click();
  };
  document.addEventListener("click", close);
  return () => document.removeEventListener("click", close);
}
