# Adult critical limits, in each analyte's main unit. A value at a limit is critical.
# Model-compiled; no clinician has reviewed them. Compare them with your laboratory's list, and put
# what differs in a gate.yaml of the same form in the data folder.
limits:
  potassium: {low: 2.8, high: 6.0}          # mmol/L
  glucose: {low: 54, high: 400}             # mg/dL
  sodium: {low: 120, high: 160}             # mmol/L
  hemoglobin: {low: 7, high: 20}            # g/dL
  platelets: {low: 40, high: 1000}          # 10³/µL
  wbc: {low: 2, high: 40}                   # 10³/µL
  inr: {high: 5}
  troponin: {high: 0.04, stops_for_days: 14}  # ng/mL
  creatinine: {high: 4, expected_with: dialysis}  # mg/dL
  lactate: {high: 4, stops_for_days: 14}    # mmol/L
  calcium: {low: 7, high: 13}               # mg/dL
  magnesium: {low: 1.0, high: 4.7}          # mg/dL
  phosphate: {low: 1.0, high: 9.0}          # mg/dL
  bicarbonate: {low: 10, high: 40}          # mmol/L
  neutrophils: {low: 0.5}                   # 10³/µL
  ph: {low: 7.20, high: 7.60, stops_for_days: 14}
  aptt: {high: 85, stops_for_days: 14}      # s
  hematocrit: {low: 21, high: 60}           # %
  ionized_calcium: {low: 0.78, high: 1.58}  # mmol/L

# The unit in which the site's laboratory reports an analyte, used for a number that has none.
usual_units: {}
