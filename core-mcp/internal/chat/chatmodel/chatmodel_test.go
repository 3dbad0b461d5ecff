package chatmodel

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"gauvendi/integration/fakes"
)

func TestAKeyGoesToGroqOnlyIfItIsGroqs(t *testing.T) {
	for given, want := range map[Settings]Settings{
		{APIKey: "gsk_1"}: {"gsk_1", groqURL, groqModel},
		{APIKey: "sk-1"}:  {"sk-1", openAIURL, openAIModel},
		{BaseURL: "http://127.0.0.1:1/v1", Model: "local"}: {"", "http://127.0.0.1:1/v1", "local"},
	} {
		client, err := New(given)
		require.NoError(t, err)
		assert.Equal(t, want, client.settings)
	}
	client, err := New(Settings{})
	require.NoError(t, err)
	assert.Nil(t, client)
	_, err = New(Settings{BaseURL: "localhost"})
	assert.ErrorContains(t, err, "OPENAI_BASE_URL")
}

func answering(t *testing.T, status int, body string) (*Client, *fakes.Model) {
	model := fakes.StartModel(t)
	model.Will(fakes.Replies(status, body))
	client, err := New(Settings{APIKey: "gsk_test", BaseURL: model.URL + "/v1"})
	require.NoError(t, err)
	return client, model
}

func ask(t *testing.T, client *Client, tools ...Tool) error {
	_, err := client.Complete(t.Context(), []Message{{Role: User, Content: "hi"}}, tools)
	return err
}

func TestEachModelGetsTheEffortThatItTakes(t *testing.T) {
	for name, want := range map[string]string{
		"": "none", "gpt-6-sol": "none", "gpt-5.6": "none", "openai/gpt-5.6-terra": "none", "openai/gpt-oss-20b": "low",
		"gpt-4o-mini": "", "gpt-4.1": "", "gpt-5-mini": "", "gpt-35-turbo": "", "llama-3.3-70b-versatile": "",
	} {
		model := fakes.StartModel(t)
		client, err := New(Settings{APIKey: fakes.ModelKey, BaseURL: model.URL + "/v1", Model: name})
		require.NoError(t, err)
		require.NoError(t, ask(t, client, Tool{Name: "quote"}), name)
		require.Len(t, model.Requests(), 1, name)
		assert.Equal(t, want, effortSent(t, model.Requests()[0]), name)
	}
}

func TestARefusedEffortIsTriedTheOtherWayOnce(t *testing.T) {
	for name, want := range map[string][]string{"front-desk": {"", "none"}, "gpt-7-pro": {"none", ""}} {
		model := fakes.StartModel(t)
		client, err := New(Settings{BaseURL: model.URL, Model: name})
		require.NoError(t, err)
		model.Will(fakes.RefusesEffort, fakes.Writes("OK"))
		require.NoError(t, ask(t, client))
		assert.Equal(t, want, []string{effortSent(t, model.Requests()[0]), effortSent(t, model.Requests()[1])})

		model.Will(fakes.RefusesEffort)
		assert.ErrorContains(t, ask(t, client), "set OPENAI_MODEL")
		assert.Len(t, model.Requests(), 2)
	}
}

func effortSent(t *testing.T, request fakes.Request) string {
	var sent struct {
		Effort string `json:"reasoning_effort"`
	}
	require.NoError(t, json.Unmarshal([]byte(request.Body), &sent))
	return sent.Effort
}

func TestBothFormsOfToolCallAreRead(t *testing.T) {
	client, model := answering(t, http.StatusOK, `{"usage":{"total_tokens":42},"choices":[{"message":{
		"content":"One moment. [USE_TOOL: get_room_types]\n{}\n[END_TOOL]",
		"tool_calls":[{"id":"c1","type":"function","function":{"name":"calculate_price","arguments":"{\"tipoHabitacionId\":6}"}}]}}]}`)
	reply, err := client.Complete(t.Context(), []Message{{Role: User, Content: "hi"}}, nil)
	require.NoError(t, err)
	assert.Equal(t, Reply{Text: "One moment.", Tokens: 42,
		Calls: []Call{{Name: "get_room_types", Arguments: "{}"}, {ID: "c1", Name: "calculate_price", Arguments: `{"tipoHabitacionId":6}`}}}, reply)
	sent := model.Requests()[0]
	assert.Equal(t, "POST /v1/chat/completions Bearer gsk_test", sent.Route+" "+sent.Header.Get("Authorization"))
	assert.Contains(t, sent.Body, `"reasoning_effort":"low"`)
}

func TestAFailureNamesItsCause(t *testing.T) {
	for _, tc := range []struct {
		status     int
		body, want string
	}{
		{401, `{"error":{"message":"bad key gsk_test"}}`, "refused OPENAI_API_KEY"},
		{404, `{"error":{"code":"model_not_found"}}`, "set OPENAI_MODEL"},
		{200, `{"choices":[{"finish_reason":"length","message":{"content":"The pri"}}]}`, "cut short"},
		{200, `{"choices":`, "could not be read"},
		{200, `null`, "no message"},
	} {
		client, _ := answering(t, tc.status, tc.body)
		err := ask(t, client)
		require.ErrorContains(t, err, tc.want)
		assert.NotContains(t, err.Error(), "gsk_test")
	}
}

func TestARateLimitedModelIsLeftAlone(t *testing.T) {
	client, model := answering(t, http.StatusOK, "")
	model.Will(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"error":{"code":"rate_limit_exceeded"}}`, http.StatusTooManyRequests)
	})
	require.Error(t, ask(t, client))
	require.Error(t, ask(t, client))
	assert.Len(t, model.Requests(), 1)
}

func TestEmptyTextsAreSentAndNothingElseIsAdded(t *testing.T) {
	model := fakes.StartModel(t)
	model.Will(fakes.Writes("OK"))
	client, err := New(Settings{BaseURL: model.URL, Model: "m"})
	require.NoError(t, err)
	_, err = client.Complete(t.Context(), append([]Message{{Role: User}}, Call{ID: "1", Name: "f"}.Exchange(`,"stream":false`)...), nil)
	require.NoError(t, err)
	assert.JSONEq(t, `{"model":"m","max_completion_tokens":500,"temperature":0.7,"messages":[
		{"role":"user","content":""},
		{"role":"assistant","tool_calls":[{"id":"1","type":"function","function":{"name":"f","arguments":""}}]},
		{"role":"tool","tool_call_id":"1","content":",\"stream\":false"}]}`, model.Requests()[0].Body)
}

func TestARedirectToAnotherServerIsNotFollowed(t *testing.T) {
	client, model := answering(t, http.StatusOK, "")
	other := fakes.StartModel(t)
	model.Will(http.RedirectHandler(other.URL+"/v1/chat/completions", http.StatusTemporaryRedirect).ServeHTTP)
	require.ErrorContains(t, ask(t, client), "could not be reached")
	assert.Empty(t, other.Requests())
}

func FuzzReadMarkers(f *testing.F) {
	f.Add("a [USE_TOOL: x]\n{}\n[END_TOOL] b [USE_TOOL: y] {")
	f.Fuzz(func(t *testing.T, content string) {
		text, calls := readMarkers(content)
		require.LessOrEqual(t, len(text), len(content))
		for _, call := range calls {
			require.NotEmpty(t, call.Name)
			require.NotContains(t, call.Arguments, "[END_TOOL]")
		}
	})
}

func TestAFieldOfAnOddTypeSpoilsNoOther(t *testing.T) {
	client, _ := answering(t, http.StatusOK, `{"usage": {"total_tokens": "many"}, "choices": [{"message": {"content": "Hello"}}]}`)
	reply, err := client.Complete(t.Context(), nil, nil)
	require.NoError(t, err)
	require.Equal(t, "Hello", reply.Text)
}

func TestArgumentsMayComeAsAnObject(t *testing.T) {
	client, _ := answering(t, http.StatusOK, `{"choices":[{"message":{"tool_calls":[{"id":"c1","function":{"name":"quote","arguments":{"adults":2}}}]}}]}`)
	reply, err := client.Complete(t.Context(), nil, nil)
	require.NoError(t, err)
	require.Equal(t, []Call{{ID: "c1", Name: "quote", Arguments: `{"adults":2}`}}, reply.Calls)
}
