"""The board's own modules, as the firmware calls them. The shim forwards each call to here."""

import random
from collections.abc import Callable
from functools import partial
from types import SimpleNamespace
from typing import Any

from sim.hardware.access_point import WPA2
from sim.hardware.assembly import Hardware
from sim.hardware.errors import MissingNameError, MisuseError, Restart
from sim.hardware.listeners import DATAGRAM, STREAM
from sim.hardware.pins import FALLING, IN, OUT, PULL_DOWN, PULL_UP, RISING
from sim.hardware.sleep import DEEP, LIGHT

_UNSET: Any = object()
_AF_INET, _AF_INET6 = 2, 10
_STATION, _ACCESS_POINT = 0, 1
_HARDWARE_TIMERS = 4
_RTC_BYTES = 2048
_ATTENUATION_11_DB = 3
_STARTS_THAT_STOP_THE_CLOCK = 255


class Part:
    """An object that the firmware holds a proxy for. It comes back as an argument by its name."""

    def __init__(self, name: str, **members: object) -> None:
        self.name = name
        vars(self).update(members)


class Api:
    def __init__(self, hardware: Hardware, host_config: Callable[[], object], cpu: "Cpu") -> None:
        self._hardware = hardware
        pin_constants = {
            "IN": IN,
            "OUT": OUT,
            "PULL_DOWN": PULL_DOWN,
            "PULL_UP": PULL_UP,
            "IRQ_RISING": RISING,
            "IRQ_FALLING": FALLING,
        }
        self.parts: dict[str, Any] = {
            "cpu": cpu,
            "flash": hardware.flash,
            "machine": SimpleNamespace(
                ADC=Part("ADC", __call__=self._adc, ATTN_11DB=_ATTENUATION_11_DB),
                Pin=Part("Pin", __call__=self._pin, **pin_constants),
                PWM=Part("PWM", __call__=self._pwm),
                RTC=Part("RTC", __call__=lambda: Part("rtc", memory=self._rtc_memory)),
                SPI=Part("SPI", __call__=self._spi),
                SoftI2C=Part("SoftI2C", __call__=self._soft_i2c),
                SoftSPI=Part("SoftSPI", __call__=self._soft_spi),
                Timer=Part("Timer", __call__=self._timer, ONE_SHOT=0, PERIODIC=1),
                deepsleep=lambda: hardware.sleep.begin(DEEP),
                lightsleep=lambda ms=None: hardware.sleep.begin(LIGHT, ms),
                freq=cpu.set_frequency,
                reset=cpu.reset,
                soft_reset=cpu.soft_reset,
            ),
            "network": SimpleNamespace(
                WLAN=Part("WLAN", __call__=self._wlan),
                STA_IF=_STATION,
                AP_IF=_ACCESS_POINT,
                AUTH_WPA2_PSK=WPA2,
            ),
            "socket": SimpleNamespace(
                socket=self._socket,
                getaddrinfo=self._getaddrinfo,
                AF_INET=_AF_INET,
                SOCK_STREAM=STREAM,
                SOCK_DGRAM=DATAGRAM,
                SOL_SOCKET=0xFFF,
                SO_REUSEADDR=4,
            ),
            "esp32": SimpleNamespace(
                NVS=Part("NVS", __call__=self._nvs),
                gpio_deep_sleep_hold=hardware.sleep.hold_all_pins,
                wake_on_ext0=lambda pin, level: self._wake_on("ext0", [pin] if pin else [], level),
                wake_on_ext1=partial(self._wake_on, "ext1"),
                wake_on_gpio=partial(self._wake_on, "gpio"),
            ),
            "ntptime": SimpleNamespace(settime=hardware.internet.set_clock),
            "_thread": SimpleNamespace(stack_size=int, start_new_thread=self._start_thread),
            "host": SimpleNamespace(config=host_config, pointer=lambda: hardware.buttons.finger),
        }

    def perform(self, name: str, member: str, arguments: list[Any], options: dict[str, Any]) -> Any:
        if not hasattr(self.parts.get(name), member):
            raise MisuseError(f"the simulator has no model of {name}.{member}")
        result = getattr(self.parts[name], member)
        if callable(result):
            result = result(*arguments, **options)
        for item in result if isinstance(result, tuple) else [result]:
            if isinstance(item, Part):
                self.parts[item.name] = item
        if member == "close":
            self.parts[name] = SimpleNamespace(close=bool)
        return result

    def _pin(
        self,
        number: int,
        mode: int = -1,
        pull: int = -1,
        value: int | None = None,
        hold: bool | None = None,
    ) -> Part:
        pins = self._hardware.pins
        pins.configure(number, mode, pull, value)
        if hold is not None:
            pins.hold(number, hold)
        return Part(
            f"pin {number}",
            number=number,
            value=lambda level=None: (
                pins.read(number) if level is None else pins.write(number, level)
            ),
            irq=lambda handler, trigger=RISING | FALLING: pins.watch(
                number, trigger if handler else 0
            ),
        )

    def _pwm(self, pin: str, *, freq: int, duty_u16: int) -> Part:
        pins, number = self._hardware.pins, self.parts[pin].number
        pins.configure(number, OUT, pull=-1, level=0)
        pins.set_frequency(number, freq)
        pins.set_duty(number, duty_u16)
        return Part(
            f"pwm {number}",
            freq=lambda hertz: pins.set_frequency(number, hertz),
            duty_u16=lambda duty: pins.set_duty(number, duty),
            deinit=lambda: pins.stop_pwm(number),
        )

    def _adc(self, pin: str, *, atten: int) -> Part:
        if atten != _ATTENUATION_11_DB:
            raise MisuseError("half of a battery's voltage is beyond the ADC, except at 11 dB")
        return Part(
            "adc", read_uv=partial(self._hardware.battery.microvolts, self.parts[pin].number)
        )

    def _soft_i2c(self, *, scl: str, sda: str) -> Part:
        battery = self._hardware.battery
        battery.connect(self.parts[sda].number, self.parts[scl].number)
        return Part("i2c", readfrom_mem=battery.read, writeto_mem=battery.write)

    def _wake_on(self, source: str, pins: list[str], level: int) -> None:
        if source == "gpio" and "no-gpio-wake" in self._hardware.faults:
            raise MissingNameError("'module' object has no attribute 'wake_on_gpio'")
        self._hardware.sleep.wake_on(source, [self.parts[pin].number for pin in pins], level)

    def _spi(
        self,
        bus: int,
        *,
        baudrate: int,
        sck: str,
        mosi: str,
        miso: Any = _UNSET,
        polarity: int = 0,
        phase: int = 0,
    ) -> Part:
        spi = self._hardware.spi
        sck_pin, mosi_pin = self.parts[sck].number, self.parts[mosi].number
        miso_pin = None if miso in (None, _UNSET) else self.parts[miso].number
        mode = 2 * polarity + phase
        spi.configure(bus, baudrate, sck_pin, mosi_pin, miso is _UNSET, mode, miso_pin)
        return Part("spi", write=spi.write, read=spi.read)

    def _soft_spi(self, *, baudrate: int, sck: str, mosi: str, miso: str) -> Part:
        touch = self._hardware.buttons.touch
        if self.parts[sck].number == self._hardware.board.wires["sck"]:
            raise MisuseError("SoftSPI takes its pins away from the panel's bus")
        touch.connect(baudrate, *(self.parts[pin].number for pin in (sck, mosi, miso)))
        return Part("soft spi", write=touch.write, read=touch.read)

    def _timer(self, number: int) -> Part:
        if number >= _HARDWARE_TIMERS:
            raise ValueError(f"Timer({number}) doesn't exist")
        clock, name = self._hardware.clock, f"timer {number}"

        def start(*, mode: int, period: int, callback: bool) -> None:
            self._hardware.timer_starts += 1
            if self._hardware.timer_starts >= _STARTS_THAT_STOP_THE_CLOCK:
                raise MisuseError(
                    "on MicroPython 1.26 to 1.28, the 255th Timer.init stops the clock"
                )
            clock.start_timer(name, period, bool(mode))

        return Part(name, init=start, deinit=lambda: clock.stop_timer(name))

    def _nvs(self, _namespace: str) -> Part:
        nvs = self._hardware.nvs
        setters = {"set_blob": nvs.put, "set_i32": nvs.put, "erase_key": nvs.erase}
        return Part("nvs", get_blob=nvs.get, get_i32=nvs.get, commit=lambda: None, **setters)

    def _rtc_memory(self, data: bytes | None = None) -> bytes | None:
        if data is None:
            return self._hardware.rtc_memory
        if len(data) > _RTC_BYTES:
            raise ValueError("buffer too long")
        self._hardware.rtc_memory = data
        return None

    def _socket(self, _family: int = _AF_INET, kind: int = STREAM, _protocol: int = 0) -> Part:
        return _Socket(self._hardware, self._hardware.sockets.open(), kind)

    def _wlan(self, interface: int) -> Part:
        radio = self._hardware.radio
        radio.create()
        if interface == _ACCESS_POINT:
            own = radio.access_point
            return Part("access point", active=own.active, config=own.config, ifconfig=own.ifconfig)
        methods = ("active", "config", "connect", "disconnect", "isconnected", "scan", "status")
        return Part("wlan", **{method: getattr(radio, method) for method in methods})

    def _getaddrinfo(self, host: str, port: int, family: int = 0) -> list[tuple[object, ...]]:
        address = self._hardware.internet.look_up(host), port
        if family != _AF_INET:  # A board gives this whenever only the IPv6 query is answered.
            return [(_AF_INET6, 1, 0, "", None)]
        return [(_AF_INET, 1, 0, "", address)]

    def _start_thread(self, _work: bool, _arguments: list[object]) -> None:
        self._hardware.internet.start_thread()


class _Socket(Part):
    """A non-blocking stream, as MicroPython's `tls` and `select` expect one."""

    _POLL, _CLOSE = 3, 4

    def __init__(self, hardware: Hardware, number: int, kind: int) -> None:
        self._hardware = hardware
        self._sockets = hardware.sockets
        self._number = number
        self._kind = kind
        super().__init__(f"socket {self._number}")

    def setblocking(self, is_blocking: bool) -> None:
        if is_blocking:
            raise MisuseError("a blocking socket freezes the buttons")

    def connect(self, address: tuple[str, int]) -> None:
        self._sockets.connect(self._number, *address)

    def setsockopt(self, _level: int, _option: int, _value: int) -> None:
        """The only one in use lets a port be taken again at once, which here it always can."""

    def bind(self, address: tuple[str, int]) -> None:
        self._hardware.listeners.bind(self._number, self._kind, *address)

    def listen(self, _backlog: int) -> None:
        self._hardware.listeners.listen(self._number)

    def accept(self) -> tuple[Part, tuple[str, int]]:
        number, peer = self._hardware.listeners.accept(self._number)
        return _Socket(self._hardware, number, STREAM), peer

    def recvfrom(self, most: int) -> tuple[bytes, tuple[str, int]]:
        return self._hardware.listeners.receive_from(self._number, most)

    def sendto(self, data: bytes, address: tuple[str, int]) -> int:
        return self._hardware.listeners.send_to(self._number, data, address[1])

    def write(self, data: bytes) -> int | None:
        return self._sockets.send(self._number, data)

    def read(self, most: int) -> bytes | None:
        return self._sockets.receive(self._number, most)

    readinto = read

    def close(self) -> None:
        self._sockets.close(self._number)

    def ioctl(self, request: int, argument: int) -> int:
        if request == self._CLOSE:
            self.close()
            return 0
        return self._sockets.poll(self._number, argument) if request == self._POLL else -1


class Cpu:
    """The chip's own services."""

    def __init__(
        self, hardware: Hardware, describe_boot: Callable[[], object], seed: int | None
    ) -> None:
        chance = random.SystemRandom() if seed is None else random.Random(f"cpu {seed}")
        self.boot = describe_boot
        self.urandom = chance.randbytes
        self._hardware = hardware
        self.gmtime = hardware.internet.date
        self.is_made_tight = hardware.memory.is_made_tight
        self.take_for_radio = hardware.memory.take_for_radio
        self.heap_used: int | None = None  # These two are in the interpreter's own bytes.
        self.heap_free: int | None = None

    def set_frequency(self, hertz: int) -> None:
        """It changes nothing here, as the firmware's own work takes no simulated time."""
        fastest = 160 if self._hardware.board.chip.name == "esp32c3" else 240
        if hertz not in [megahertz * 1_000_000 for megahertz in (20, 40, 80, 160, fastest)]:
            raise ValueError("this chip cannot run at that frequency")

    def report_heap(self, used: int, free: int) -> None:
        self.heap_used, self.heap_free = used, free

    def report_shell(self) -> None:
        """CPython has no heap to measure. On MicroPython, loading the shell always doubles it."""
        self._hardware.memory.has_heap_doubled = True

    def sleep_ms(self, ms: int) -> None:
        clock = self._hardware.clock
        clock.advance(ms)
        self._hardware.internet.is_in_thread = "_thread" in clock.interrupts

    def reset(self) -> None:
        self._hardware.begin_hard_reset()
        raise Restart

    def soft_reset(self) -> None:
        self._hardware.begin_soft_reset()
        raise Restart
