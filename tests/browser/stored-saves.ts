/** Every save in the page's IndexedDB, as it is stored. */
export function storedSaves(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('carbon-tower'));
    return resultOf(database.transaction('saves').objectStore('saves').getAll());
  });
}
