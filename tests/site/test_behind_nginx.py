"""The site as docs/hosting.md sets it up: HTTPS, a sub-path, and two processes."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.site import running
from tests.site.nginx import hosted_site


@pytest.fixture
def hosted(tmp_path, postgres):
    with hosted_site(tmp_path, postgres.new_database()) as found:
        yield found


@pytest.fixture
def site(hosted):
    return hosted[0]


@pytest.fixture
def visitor(new_player):
    return new_player(ignore_https_errors=True)


def client_at(address, url):
    transport = httpx.HTTPTransport(local_address=address, verify=False)
    return httpx.Client(base_url=url, transport=transport, trust_env=False, timeout=30)


def test_the_page_of_the_manual_gives_a_working_site(hosted, visitor, tmp_path):
    url, processes = hosted
    answers = []
    visitor.page.on("response", lambda response: answers.append((response.url, response.status)))
    visitor.open("trefoil/?deal=24")
    assert visitor.page.url == f"{url}trefoil?deal=24"
    expect(visitor.page.locator("footer")).to_contain_text("owner@example.org")
    visitor.page.get_by_role("link", name="Devices and your data").last.click()
    expect(visitor.page).to_have_title("Devices and your data · Example Patience")
    visitor.press("Add a device")
    assert visitor.page.get_by_label("The link", exact=True).input_value().startswith(url)
    assert [(to, status) for to, status in answers if status >= 400 or url not in to] == []

    with client_at("127.0.0.2", url) as one, client_at("127.0.0.3", url) as other:
        assert one.get(url.rstrip("/")).headers["location"] == url
        assert f"<loc>{url}daily</loc>" in one.get("sitemap.xml").text
        assert one.get("openapi.json").json()["servers"] == [{"url": url.rstrip("/")}]
        large = one.post("api/v1/feedback", json={"message": "x" * 1_000_001})
        assert large.json()["error"]["code"] == "too-large"

        def send(client, claimed):
            headers = {"X-Forwarded-For": f"192.0.2.{claimed}"}
            return client.post("api/v1/feedback", json={"message": "Hi"}, headers=headers)

        assert [send(one, n).status_code for n in range(21)] == [204] * 20 + [429]
        assert send(other, 0).status_code == 204

        player = running.new_player(one)
        processes[0].kill()
        assert one.get("api/v1/me", headers=player).status_code == 200
        assert other.get("healthz").json() == {"status": "ok", "database": "ok"}

        processes[1].kill()
        assert other.get("healthz").status_code == 502
        assert "127.0.0.3" not in (tmp_path / "error.log").read_text()
