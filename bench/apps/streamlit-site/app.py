"""An expenses app. It appends what users save to the file in RECORDS, one JSON value a line."""
import datetime
import json
import os

import streamlit as st


def record(kind, *values):
    with open(os.environ["RECORDS"], "a") as file:
        print(json.dumps([kind, *values], default=str), file=file)


def claim():
    st.title("New claim")
    with st.form("claim"):
        left, right = st.columns(2)
        purpose = left.text_input("Purpose")
        category = right.selectbox("Category", ["Meals", "Travel", "Equipment", "Training"])
        amount = left.number_input("Amount", min_value=0.0, step=1.0)
        day = right.date_input("Date", datetime.date(2031, 3, 1))
        payment = st.radio("Paid by", ["Company card", "Own money"], horizontal=True)
        has_receipt = st.checkbox("I have a receipt")
        if st.form_submit_button("Submit claim"):
            if purpose:
                record("claim", purpose, category, amount, day, payment, has_receipt)
                st.success("Claim submitted")
            else:
                st.error("Give a purpose")


@st.dialog("Reject claim")
def reject(name):
    reason = st.text_area("Reason")
    if st.button("Reject", type="primary"):
        record("rejected", name, reason)
        st.session_state.outcome = f"Rejected {name}"
        st.rerun()


def approvals():
    st.title("Approvals")
    waiting, history = st.tabs(["Waiting", "History"])
    for name, amount in [("Taxi to the airport", 42), ("Team lunch", 180), ("Keyboard", 65)]:
        text, price, yes, no = waiting.columns([4, 2, 1, 1])
        text.write(name)
        price.write(f"{amount} EUR")
        if yes.button("", icon=":material/check:", key=f"yes {name}"):
            record("approved", name)
            st.session_state.outcome = f"Approved {name}"
        if no.button("", icon=":material/delete:", key=f"no {name}"):
            reject(name)
    history.table({"Claim": ["Hotel", "Train", "Books"], "Owner": ["Ada", "Ben", "Cleo"], "Total": [240, 96, 31]})
    if "outcome" in st.session_state:
        st.info(st.session_state.outcome)


def settings():
    st.title("Settings")
    teams = st.multiselect("Teams", ["Design", "Finance", "Sales", "Support"], ["Finance"])
    limit = st.slider("Daily limit", 0, 200, 50, 10)
    reminders = st.toggle("Email reminders")
    with st.expander("Advanced"):
        approvers = st.number_input("Approvers", 1, 5, 1)
    if st.button("Save settings"):
        record("settings", teams, limit, reminders, approvers)
        st.toast("Settings saved")


def help_desk():
    st.title("Help")
    st.write("How useful is this app?")
    stars = st.feedback("stars")
    if question := st.chat_input("Ask the finance team"):
        record("question", question, stars)
        st.chat_message("assistant").write("We will answer within a day")


pages = {"New claim": claim, "Approvals": approvals, "Settings": settings, "Help": help_desk}
st.navigation([st.Page(page, title=title) for title, page in pages.items()]).run()
