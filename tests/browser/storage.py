"""Saves put straight into the browser's storage, and stand-ins for Apple's browsers, which Chromium only imitates."""

import json

from playwright.sync_api import expect

SAFARI_ON_IPHONE_STAND_IN = "navigator.standalone = false"
INSTALLED_IOS_APP_STAND_IN = """
    navigator.standalone = true;
    self.shareSheet = { shared: [], refuses: null, fails: [] };
    navigator.canShare = ({ files }) => !shareSheet.refuses?.test(`${files[0].name} ${files[0].type}`);
    navigator.share = async ({ files, ...more }) => {
        if (shareSheet.fails.length) throw new DOMException("Stand-in", shareSheet.fails.shift());
        for (const file of files) shareSheet.shared.push([file.name, file.type, await file.text(), more]);
    };"""
SHELVES = """async () => {
    const { name } = (await indexedDB.databases())[0];
    const database = await new Promise((resolve) => (indexedDB.open(name).onsuccess = (e) => resolve(e.target.result)));
    const transaction = database.transaction(["documents", "trash"], "readwrite");
    const [documents, trash] = ["documents", "trash"].map((name) => transaction.objectStore(name));
    const request = (SCRIPT);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    database.close();
    return request?.result;
}"""


def in_storage(app, script):
    """Runs an expression over the stores `documents` and `trash`, and gives the result of its request."""
    return app.page.evaluate(SHELVES.replace("SCRIPT", script))


def plan(name, **more):
    return {"kind": "plan", "game": "li", "name": name, "body": {"inputs": {}, "rulings": {}}} | more


def save_file(*documents):
    return json.dumps({"format": "farstride", "version": 1, "documents": documents}).encode()


def names(app):
    return app.page.locator(".saves strong")


def with_plans(app, *titles):
    """The Saves page, with these plans on it."""
    app.open("saved/").bring("saves.json", save_file(*map(plan, titles)))
    expect(names(app)).to_have_text(list(titles))
    return app


def open_hexcrawl(app, log):
    """Imports one that has been played so far without the page."""
    saved = {"kind": "hexcrawl", "game": "bx", "name": "Marches", "version": 2}
    app.open("saved/").bring("saves.json", save_file(saved | {"body": {"log": log, "cursor": len(log)}}))
    app.page.get_by_role("link", name="Marches").click()
    expect(app.page.locator(".stage canvas[data-view]")).to_be_visible()
