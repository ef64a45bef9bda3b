"""Generated requests for every route in the OpenAPI description."""

import httpx
import pytest
import schemathesis
from hypothesis import Phase, given, settings
from schemathesis import GenerationMode

from tests.support.groups import Member
from tests.support.servers import UNLIMITED, Server


@pytest.mark.sweep
def test_no_request_gets_a_5xx(database):
    statuses = set()
    with Server(database, *UNLIMITED) as server:
        member = Member.create(httpx.Client(base_url=server.url))
        schema = schemathesis.openapi.from_url(f"{server.url}openapi.json")
        operations = [found.ok() for found in schema.get_all_operations()]
        for operation in operations:
            modes = list(GenerationMode) if operation.body or operation.path_parameters else [GenerationMode.POSITIVE]
            for mode in modes:

                @settings(max_examples=10, phases=[Phase.generate])
                @given(operation.as_strategy(generation_mode=mode))
                def call(case):
                    answer = case.call(headers={"Authorization": f"Bearer {member.token}"})
                    statuses.add(answer.status_code)
                    assert answer.status_code < 500, case.as_curl_command()

                call()
    assert len(operations) >= 18 and {200, 404, 422} <= statuses
