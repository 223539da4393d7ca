"""Under Prometheus's own tool, each alert is quiet in health and fires on its trouble."""

import pytest

from tests.telemetry.monitoring import FOLDER, alerts, evaluate, promtool

pytestmark = pytest.mark.system

# An hour of health, and then 45 minutes of trouble.
STEADY, FAILING = "0+100x105", "0x59 0+100x45"
UP = 'job="coverline-gateway"'


def rising_to(level):
    return f"0x59 {level}x45"


SERIES = {
    **{
        f'process_uptime_seconds{{job="coverline-{name}"}}': "1x60" if name == "catalog" else STEADY
        for name in ("gateway", "orchestrator", "identity", "catalog", "application")
    },
    f'http_server_request_duration_seconds_count{{{UP},http_response_status_code="404"}}': STEADY,
    f'http_server_request_duration_seconds_count{{{UP},http_response_status_code="503"}}': FAILING,
    f'rpc_client_call_duration_seconds_count{{{UP},rpc_response_status_code="ABORTED"}}': STEADY,
    f'rpc_client_call_duration_seconds_count{{{UP},rpc_response_status_code="INTERNAL"}}': FAILING,
    'coverline_outside_call_duration_seconds_count{outcome="ANSWERED"}': STEADY,
    'coverline_outside_call_duration_seconds_count{outcome="FAILED"}': FAILING,
    "coverline_database_waiting": rising_to(2),
    'coverline_turn_duration_seconds_count{outcome="FINISHED"}': STEADY,
    'coverline_turn_duration_seconds_count{outcome="FAILED"}': FAILING,
    'coverline_turn_duration_seconds_bucket{le="1"}': "0+100x60 6000x44",
    'coverline_turn_duration_seconds_bucket{le="10"}': STEADY,
    'coverline_turn_duration_seconds_bucket{le="+Inf"}': STEADY,
    'coverline_handoffs_total{reason="CUSTOMER_REQUEST"}': STEADY,
    'coverline_handoffs_total{reason="ERROR"}': FAILING,
    'coverline_codes_total{verdict="ALLOWED"}': STEADY,
    'coverline_codes_total{verdict="ADDRESS_CAP"}': FAILING,
    'coverline_codes_total{verdict="TENANT_CAP"}': FAILING,
    "coverline_queue_longest_wait_seconds": rising_to(1_000),
    'coverline_model_attempts_total{outcome="ANSWERED"}': "0+10x105",
    'coverline_model_attempts_total{outcome="CIRCUIT_OPEN"}': FAILING,
    "coverline_model_cost_usd_total": FAILING,
    "coverline_job_delay_seconds": rising_to(400),
    'coverline_job_duration_seconds_count{outcome="FAILED"}': FAILING,
    'coverline_jobs{state="later"}': "9x105",
    'coverline_jobs{state="failed"}': rising_to(1),
    "coverline_outbox_delay_seconds": rising_to(700),
    "coverline_outbox_dead_letters": "3x89 4x15",
}


def test_the_rules_are_valid():
    promtool("check", "rules", "--lint-fatal", FOLDER / "alerts.yaml")


def test_no_alert_fires_in_health_and_each_fires_on_its_trouble(tmp_path):
    firing = 'count(ALERTS{{alertstate="firing", alertname=~"{}"}}) or vector(0)'.format
    cases = [(55, firing(".+"), 0), *((100, firing(alert.title), 1) for alert in alerts())]
    evaluate(tmp_path, SERIES, cases)
