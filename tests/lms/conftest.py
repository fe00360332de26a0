import pytest
from downloads import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
