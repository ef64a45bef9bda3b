// A picture that another app shares to the installed game. The service worker holds it until the solver opens.

/** The `action` of the manifest's `share_target`. */
export const SHARE_ACTION = "shared-picture";

/** Sites on one origin share their caches. @param {URL} root */
const cacheName = (root) => `blockfit-shared:${root.pathname}`;

/** For the service worker. @param {Request} request @param {URL} root */
export async function holdSharedPicture(request, root) {
  try {
    const picture = (await request.formData()).get("picture");
    if (picture) await (await caches.open(cacheName(root))).put(root.href, new Response(picture));
  } catch (error) {
    // The solver opens all the same, and says that nothing came.
    console.warn(error);
  }
  return Response.redirect(`${root.href}#/solver?shared`, 303);
}

/** For the page. Nothing is kept. @param {URL} root */
export async function takeSharedPicture(root) {
  const picture = await (await globalThis.caches?.match(root.href, { cacheName: cacheName(root) }))?.blob();
  if (picture) await caches.delete(cacheName(root));
  return picture;
}
