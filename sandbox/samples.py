"""Invented people and things that the sandbox knows from the start."""

from datetime import date, timedelta

from sandbox.documents import Document
from sandbox.driving import DrivingRecord
from sandbox.partner import Customer, Purchase
from sandbox.vehicles import Registration
from servicekit.clock import system_clock
from servicekit.types.markets import MARKETS
from servicekit.types.money import Money

DOCUMENTS = (
    Document(
        id_document_type="PASSPORT",
        id_document_number="X00000001",
        full_name="Alex Sample",
        date_of_birth=date(1990, 4, 12),
    ),
    Document(
        id_document_type="DRIVER_LICENSE",
        id_document_number="D0000002",
        full_name="Robin Sample",
        date_of_birth=date(1958, 9, 30),
    ),
    Document(
        id_document_type="PASSPORT",
        id_document_number="M00000003",
        full_name="김샘플",
        date_of_birth=date(1991, 11, 5),
    ),
)

DRIVERS = (
    DrivingRecord(full_name="Robin Sample", date_of_birth=date(1958, 9, 30), accidents=1),
    DrivingRecord(
        full_name="Casey Sample",
        date_of_birth=date(1985, 2, 20),
        license_status="SUSPENDED",
        major_violations=1,
    ),
)

VEHICLES = (
    Registration(vin="11111111111111111", value=Money(6_500_00, "USD"), salvage_title=True),
)


def customers() -> list[Customer]:
    """The partner's customers. Purchases are dated from today, so they stay insurable."""
    return [
        Customer(
            full_name="Alex Sample",
            email="alex.sample@example.com",
            phone="+12025550171",
            date_of_birth=date(1990, 4, 12),
            purchases=(_bought("US", "PHONE", "Pixel 9", 799_00, days_ago=5),),
        ),
        Customer(
            full_name="Robin Sample",
            email="robin.sample@example.com",
            phone="+12025550172",
            date_of_birth=date(1958, 9, 30),
            purchases=(
                _bought("US", "LAPTOP", "MacBook Air", 1_099_00, days_ago=12),
                _bought("US", "PHONE", "iPhone 15", 699_00, days_ago=200),
            ),
        ),
        Customer(
            full_name="김샘플",
            email="kim.sample@example.com",
            phone="+821020000173",
            date_of_birth=date(1991, 11, 5),
            purchases=(_bought("KR", "PHONE", "갤럭시 S25", 1_155_000, days_ago=3),),
        ),
    ]


def _bought(market: str, category: str, model: str, price_minor: int, days_ago: int) -> Purchase:
    return Purchase(
        order_id=f"SAMPLE-{market}-{category}-{days_ago}",
        device_category=category,
        device_model=model,
        purchase_date=MARKETS[market].day_of(system_clock()) - timedelta(days=days_ago),
        purchase_price=Money(price_minor, MARKETS[market].currency),
    )
