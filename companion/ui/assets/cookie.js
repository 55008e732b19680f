const YEAR = 365 * 24 * 3600;

export default function ({ data }) {
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `${data.name}=${data.token}; path=/; max-age=${YEAR}; samesite=strict${secure}`;
}
