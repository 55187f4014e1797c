def test_visitors_get_the_sign_in_page(client_as):
    response = client_as("anonymous").get("/")
    assert response.status_code == 200
    assert b'name="password"' in response.content


def test_signing_out_ends_the_session(client_as):
    client = client_as("merchant")
    client.post("/sign-out/")
    assert b'name="password"' in client.get("/").content
