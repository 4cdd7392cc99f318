import pytest

from tests.k8s.local_pods import local_pods


@pytest.fixture
def deploy(request, tmp_path):
    """Starts the pods that stay up. A Job's is left for the test to run."""

    def start(objects, without=()):
        pods = local_pods(objects, tmp_path)
        for pod in pods.values():
            request.addfinalizer(pod.__exit__)
        lasting = [it for it in pods.values() if it.ports and it.name not in without]
        for pod in lasting:
            pod.start(wait=False)
        for pod in lasting:
            pod.wait_ready()
        return pods

    return start
