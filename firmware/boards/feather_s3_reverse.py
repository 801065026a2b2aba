"""The Adafruit ESP32-S3 Reverse TFT Feather, which is wired like the S2 one."""

from firmware.boards import feather_s2_reverse

CHIP = "esp32s3"
PINS = feather_s2_reverse.PINS
PANEL = feather_s2_reverse.PANEL
BUTTONS = feather_s2_reverse.BUTTONS
BATTERY = feather_s2_reverse.BATTERY
